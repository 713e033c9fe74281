"""What every sealed run of the engine shares: our files, and reading how it ended."""

import json
import re
import signal
from functools import cache
from pathlib import Path

from playgrade.engines.godot.gdscript import indent_like
from playgrade.engines.godot.log import read_problems
from playgrade.engines.godot.preload import preload_library
from playgrade.engines.godot.start_up import STAND_IN_THEME
from playgrade.sandbox import Breach, Finished
from playgrade.support.text import last_line, shorten

PRELOAD = ("env", "LD_PRELOAD=/playgrade/preload.so")
TAMPERED = "PLAYGRADE TAMPERED"

# See arm_tripwire in preload/seal.gd.
_TRIPWIRE = f"""

static func _playgrade_tripwire(keep: Array) -> void:
\tawait keep[0].script_changed
\tprinterr("{TAMPERED}")
"""
# A project may make errors of these, and its settings hold for our scripts too.
_WARNINGS = (
    "untyped_declaration inferred_declaration unsafe_property_access unsafe_method_access "
    "unsafe_cast unsafe_call_argument return_value_discarded shadowed_global_identifier "
    "int_as_enum_without_cast integer_division narrowing_conversion incompatible_ternary "
    "missing_await shadowed_variable shadowed_variable_base_class"
)
_LENIENT = f"@warning_ignore_start{tuple(_WARNINGS.split())}\n"
_SIGNS_OF_TAMPERING = (TAMPERED, '_playgrade_tripwire" due to a script reload')
# The kernel may refuse memory or a thread before the meter looks; the engine then says this.
_SIGNS_OF_BREACH = {
    'Parameter "mem" is null': Breach.MEMORY,
    'Parameter "mem_new" is null': Breach.MEMORY,
    "std::bad_alloc": Breach.MEMORY,
    "what():  Resource temporarily unavailable": Breach.PROCESSES,
}
_SIGNALS = frozenset(signal.Signals)


@cache
def our_files(scripts: Path) -> dict[str, bytes]:
    """The preload library and that folder's scripts, by their paths in the sandbox."""
    shared = (Path(__file__).parent / name for name in ("preload/seal.gd", "start_up.gd"))
    sources = [*shared, *scripts.glob("*.gd")]
    files = {p.name: (_LENIENT + with_tripwire(p.read_text())).encode() for p in sources}
    files["preload.so"] = preload_library()
    return {f"/playgrade/{name}": content for name, content in files.items()} | STAND_IN_THEME


def with_tripwire(source: str) -> str:
    return source + indent_like(source, _TRIPWIRE)


def was_tampered_with(stderr: str) -> bool:
    return any(sign in stderr for sign in _SIGNS_OF_TAMPERING)


def breach_of(finished: Finished) -> Breach | None:
    signs = (breach for sign, breach in _SIGNS_OF_BREACH.items() if sign in finished.stderr)
    return finished.breach or next(signs, None)


def crash_of(finished: Finished) -> str | None:
    if finished.status is None or finished.status - 128 not in _SIGNALS:
        return None
    return f"crash: the engine was ended by {signal.Signals(finished.status - 128).name}"


def why_it_gave_up(finished: Finished) -> str:
    errors = (error.message for error in read_problems(finished.stderr) if error.in_script)
    return shorten(next(errors, last_line(finished.stderr)), 300)


def parse_json(text: str) -> object:
    """Godot's JSON leaves control characters bare and has an escape of its own, \\v."""
    if "\\v" in text:
        text = re.sub(r"\\.", lambda escape: "\v" if escape[0] == "\\v" else escape[0], text)
    return json.loads(text, strict=False)
