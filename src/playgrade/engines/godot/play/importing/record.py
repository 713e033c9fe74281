"""What is noted of an import, so that a later one can take from it."""

import hashlib
import re
import stat
from collections.abc import Collection, Mapping
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from playgrade.engines.godot.play.importing import uids
from playgrade.engines.godot.play.importing.editor import needs_tool_scripts, runs_when_loaded
from playgrade.engines.godot.play.importing.settings import read_by_importers
from playgrade.support.cache import walk
from playgrade.tasks import Tree
from playgrade.tasks.tree import content

_ANY_SCRIPT = "*.gd"
# These importers read nothing but the asset and its settings.
_READS_ONE_FILE = re.compile(
    rb'(?m)^importer="(\w+_texture|bitmap|font_data_dynamic|font_data_image|image|keep|mp3'
    rb'|oggvorbisstr|skip|svg|texture|wav)"'
)
_REFERENCE = re.compile(rb'"(?:res://|(?=uid://))([^"]+)"')


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    inputs: dict[str, str]  # each file's digest
    outputs: list[str]
    # What importers wrote among the project's own files, such as a model's textures.
    by_products: set[str]
    # For each asset that may depend on other files, those that its settings lead to.
    reads: dict[str, set[str]]
    conditions: str
    ran_tool_scripts: bool
    has_shared_uids: bool

    def differences(self, inputs: Mapping[str, str]) -> set[str]:
        return {name for name, _ in self.inputs.items() ^ inputs.items()}

    def readers_of(self, changed: Collection[str], clean: Tree) -> set[str]:
        """The assets whose settings lead to one of those files, or may now."""
        if not any(self.reads.values()):
            return set()
        touched = {subject_of(name) for name in changed}
        if any(name.endswith(".gd") for name in touched):
            touched.add(_ANY_SCRIPT)
        for name in changed:
            if name in clean and name.endswith((".uid", ".import", *uids.WITH_HEADING)):
                own_uid = re.search(rb"uid://\w+", content(clean[name])[:1000])
                touched.add(own_uid[0].decode() if own_uid else name)
        return {asset for asset, read in self.reads.items() if read & touched}


def subject_of(name: str) -> str:
    """The file that this one describes, or else itself."""
    return name.removesuffix(".uid").removesuffix(".import")


def conditions_of(clean: Tree) -> str:
    """A digest of all that bears on the import of every asset."""
    markers = sorted(name for name in clean if name.endswith((".gdignore", "/project.godot")))
    settings = read_by_importers(content(clean["project.godot"]))
    facts = (markers, settings, needs_tool_scripts(clean))
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def stamps(folder: Path) -> dict[str, int]:
    return {name: found.st_mtime_ns for name, found in walk(folder)}


def take_record(
    folder: Path, clean: Tree, inputs: dict[str, str], before: Mapping[str, int], log: str
) -> Record | None:
    """`before` has the stamps of the inputs. An import that left links or odd names gets none."""
    found = dict(walk(folder))
    if not all(stat.S_ISREG(one.st_mode) and name.isprintable() for name, one in found.items()):
        return None
    cache = folder / uids.UID_CACHE
    owners = uids.read_cache(cache.read_bytes()) if uids.UID_CACHE in found else {}
    reads = {}
    for name in found:
        if name.endswith(".import"):
            settings = (folder / name).read_bytes()
            read = _files_named(settings.partition(b"[params]")[2], folder, found, owners)
            if read or not _READS_ONE_FILE.search(settings):
                reads[subject_of(name)] = read
    by_products = {
        name
        for name, one in found.items()
        if before.get(name) != one.st_mtime_ns and not _is_routine(name, clean)
    }
    scripts = (content(clean[name]) for name in clean if name.endswith((".gd", *uids.WITH_HEADING)))
    scripts_may_have_written = bool(by_products) and any(map(runs_when_loaded, scripts))
    return Record(
        inputs=inputs,
        outputs=list(found),
        by_products=by_products,
        reads=reads,
        conditions=conditions_of(clean),
        ran_tool_scripts=scripts_may_have_written or needs_tool_scripts(clean),
        has_shared_uids="UID duplicate" in log,
    )


def _is_routine(name: str, clean: Tree) -> bool:
    is_ours = name in ("project.godot", "override.cfg") or name.startswith(".godot/")
    return is_ours or (name != subject_of(name) and subject_of(name) in clean)


def _files_named(
    text: bytes, folder: Path, present: Collection[str], owners: Mapping[int, str]
) -> set[str]:
    """Directly, or through resources. A uid that nothing has stays a uid."""
    named: set[str] = set()
    waiting = [text]
    while waiting:
        for reference in _REFERENCE.findall(waiting.pop()):
            name = reference.decode(errors="replace")
            name = owners.get(uids.parse(name) or -1, name)
            if name not in named and name in present and name.endswith(uids.WITH_HEADING):
                waiting.append((folder / name).read_bytes())
            named.add(_ANY_SCRIPT if name.endswith(".gd") else name)
    return named
