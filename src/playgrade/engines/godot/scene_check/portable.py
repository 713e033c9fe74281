"""Protecting a check from another benchmark, which just prints a marker such as BENCH PASS.

Its text is rewritten, with every line left where it was:

- A verdict is printed with a signature, made from a key that exists only in compiled code.
- A helper that prints verdicts takes a second secret as an argument, so an answer cannot call it.
- Only the one instance of the check itself can sign, so its methods cannot be swapped for others.
- A member variable notices being read or written by another script.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from playgrade.engines.godot.gdscript import Token, indent_like, statements, tokenize
from playgrade.engines.godot.scene_check.outcome import unquote
from playgrade.engines.godot.scene_check.uses import Use, declared
from playgrade.engines.godot.sealed import TAMPERED

_KEY_SLOT, _TICKET_SLOT = "\0", "\1"
_TICKET_ARGUMENT = "_playgrade_ticket"
_IS_THE_CHECK = "is_same(get_script(), instance_from_id(_PLAYGRADE_ID))"  # see source_eraser.gd
_MADE = "PLAYGRADE MADE A CHECK"
_SEPARATOR_OF = {"print": "", "printerr": "", "printraw": "", "print_rich": "", "prints": " "}
_CALLED_BY_ENGINE = re.compile(
    r"_(static_init|init|ready|(physics_)?process|(enter|exit)_tree|notification|draw|\w*input)"
)
_SIGNED_LINE = re.compile(r"^PLAYGRADE SIGNED (\w{64}) (.*)$", re.MULTILINE)
_SIGNING_PRINT = (
    '(func(..._parts): print("\\nPLAYGRADE SIGNED ", '
    '({key} + JSON.stringify("{gap}".join(_parts))).sha256_text(), " ", '
    'JSON.stringify("{gap}".join(_parts)))).call'
)
_WATCHER = f"""
static func _playgrade_watch() -> void:
\tvar stack := get_stack()
\tif stack.size() < 3 or stack[2].source != stack[0].source:
\t\tprinterr("{TAMPERED}")
var _playgrade_made = (func(): print("{_MADE}")).call()
"""
_ACCESSORS = """
{static}func _playgrade_get_{name}() -> Variant:
\t_playgrade_watch()
\treturn {name}
{static}func _playgrade_set_{name}(_playgrade_value: Variant) -> void:
\t_playgrade_watch()
\t{name} = _playgrade_value
"""


@dataclass(frozen=True)
class Markers:
    stem: str  # what the two share
    passed: str
    failed: str
    pass_has_message: bool = False

    def is_pass(self, text: str) -> bool:
        return text.startswith(self.passed) if self.pass_has_message else text == self.passed


BENCH = Markers("BENCH", "BENCH PASS", "BENCH FAIL")


def protect(source: str, request: str, key: str, markers: Markers = BENCH) -> str:
    ticket = hashlib.sha256(key.encode()).hexdigest()
    rewritten = _rewrite(source, request, markers)
    return rewritten.replace(_KEY_SLOT, f'"{key}"').replace(_TICKET_SLOT, f'"{ticket}"')


def verdict(stdout: str, key: str, markers: Markers = BENCH) -> str | None:
    """The key for a pass, the reason for a fail, None if the check gave no verdict."""
    said = [
        (line.start(), unquote(line[2]).strip())
        for line in _SIGNED_LINE.finditer(stdout)
        if line[1] == hashlib.sha256((key + line[2]).encode()).hexdigest()
    ]
    # A fail needs no signature, so none is missed for coming from a print that was left alone.
    for text in (*(text for _, text in said), *stdout.split("\n")):
        if text.startswith(markers.failed):
            return text.removeprefix(markers.failed).lstrip(": ")
    passed_at = next((at for at, text in said if markers.is_pass(text)), None)
    if passed_at is None:
        return None
    if stdout.count(_MADE, 0, passed_at) > 1:
        return "tampering: the answer started the check a second time"
    return key


@lru_cache(maxsize=256)
def _rewrite(source: str, request: str, markers: Markers) -> str:
    tokens = tokenize(source.replace(_KEY_SLOT, "").replace(_TICKET_SLOT, ""))
    top_level = list(statements(tokens))
    uses = [
        Use(statement, index)
        for statement in top_level
        for index, token in enumerate(statement)
        if token.kind == "name"
    ]
    # What the request names, or the check reaches through a string, must work for any caller.
    strings = [token.text.strip("\"'") for token in tokens if token.kind == "string"]
    public = set(re.findall(r"\w+", request)) | {text.partition(":")[0] for text in strings}

    prints = _verdict_prints(uses, markers)
    keyed = _helpers_to_key(uses, prints, public)
    members = [statement for statement in top_level if _is_plain_member(statement, public)]

    # Every edit is worked out from the untouched tokens, and then all are made.
    edits = [(use.statement[use.index], _signing_print(use, keyed)) for use in prints]
    edits += [_pass_the_ticket(use, keyed) for use in uses if use.text() in keyed]
    appended = _WATCHER
    for statement in members:
        name = declared(statement, "var")
        accessors = f": get = _playgrade_get_{name}, set = _playgrade_set_{name}"
        edits.append((statement[-1], statement[-1].text + accessors))
        static = "static " if statement[0].text == "static" else ""
        appended += _ACCESSORS.format(name=name, static=static)
    for token, text in edits:
        token.text = text
    return "".join(token.text for token in tokens) + "\n" + indent_like(source, appended)


def _verdict_prints(uses: list[Use], markers: Markers) -> list[Use]:
    prints = [use for use in uses if use.text() in _SEPARATOR_OF and use.is_call]
    marked = [use for use in prints if any(markers.stem in t.text for t in use.arguments())]
    # Where the verdicts can be told apart, leave the other prints: they may echo the answer.
    spelled = " ".join(token.text for use in marked for token in use.arguments())
    return marked if markers.passed in spelled and markers.failed in spelled else prints


def _helpers_to_key(uses: list[Use], prints: list[Use], public: set[str]) -> set[str]:
    """The functions that lead to a verdict and that only the check's own code calls."""
    keyed: set[str] = set()
    waiting = [declared(use.statement, "func") for use in prints]
    while waiting:
        name = waiting.pop()
        if name is None or name in keyed or name in public or _CALLED_BY_ENGINE.fullmatch(name):
            continue
        mentions = [use for use in uses if use.text() == name]
        calls = [use for use in mentions if use.is_call or use.is_wrappable]
        if calls and len(calls) == len(mentions) - 1:  # all but its definition
            keyed.add(name)
            waiting += [declared(use.statement, "func") for use in calls]
    return keyed


def _ticket_at(use: Use, keyed: set[str]) -> str:
    return _TICKET_ARGUMENT if declared(use.statement, "func") in keyed else _TICKET_SLOT


def _signing_print(use: Use, keyed: set[str]) -> str:
    """The key itself is never an argument: a script put in the check's place would be handed it."""
    may_sign = f"is_same({_ticket_at(use, keyed)}, {_TICKET_SLOT})"
    if use.is_in_method:
        may_sign += f" and {_IS_THE_CHECK}"
    key = f'({_KEY_SLOT} if {may_sign} else "")'
    return _SIGNING_PRINT.format(key=key, gap=_SEPARATOR_OF[use.text()])


def _pass_the_ticket(use: Use, keyed: set[str]) -> tuple[Token, str]:
    """Make it the first argument, in a helper's definition or where the helper is used."""
    ticket = _ticket_at(use, keyed)
    if use.is_wrappable:
        forward = f"(func(..._rest): return await {use.text()}.callv([{ticket}] + _rest))"
        return use.statement[use.index], forward
    return use.statement[use.index + 1], f"({ticket}" if use.text(2) == ")" else f"({ticket}, "


def _is_plain_member(statement: list[Token], public: set[str]) -> bool:
    name = declared(statement, "var")
    if name is None or name in public:
        return False
    texts = [token.text for token in statement if token.depth == 0]
    has_accessors = any(pair in ((":", "get"), (":", "set")) for pair in pairwise(texts))
    return not has_accessors and "func" not in texts and ";" not in texts
