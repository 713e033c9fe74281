"""Doing without the editor, when only scripts, scenes and other text differ from an import.

All that the editor makes of such files is a list of classes, a list of uids, and a uid for each
script or shader that has none.
"""

import os
import re
import shutil
from pathlib import Path

from playgrade import sandbox
from playgrade.engines.godot.class_cache import CLASS_CACHE
from playgrade.engines.godot.play import project
from playgrade.engines.godot.play.importing import uids
from playgrade.engines.godot.play.importing.classes import class_list, read_heading
from playgrade.engines.godot.play.importing.doubt import NeedsEditor
from playgrade.engines.godot.play.importing.editor import runs_when_loaded, write_project
from playgrade.engines.godot.play.importing.record import Record, subject_of
from playgrade.engines.godot.play.importing.settings import judged_by_editor
from playgrade.tasks import Tree
from playgrade.tasks.tree import content

_TEXT = (
    *uids.WITH_HEADING,
    *uids.WITH_SIDECAR,
    *(f"{suffix}.uid" for suffix in uids.WITH_SIDECAR),
    *(".json", ".md", ".txt", ".log", ".py", ".sh", ".toml", ".yaml", ".yml", ".gitignore"),
)


def is_text(name: str) -> bool:
    # The engine would take the odd characters for parts of a path.
    return name.endswith(_TEXT) and name.isprintable() and not re.search(r"[\\:]", name)


def with_text_of(start: Tree, clean: Tree) -> Tree:
    """`clean`, less those of its changes to `start` that need no editor."""
    files = {name: entry for name, entry in clean.items() if not is_text(name)}
    files |= {name: entry for name, entry in start.items() if is_text(name)}
    before, now = (judged_by_editor(content(one["project.godot"])) for one in (start, clean))
    files["project.godot"] = start["project.godot"] if before == now else b"\n".join([*now, b""])
    return files


def updates(earlier: Path, record: Record, clean: Tree, changed: set[str]) -> Tree:
    """The files that an import of `clean` has in place of those that changed since `earlier`."""
    subjects = {subject_of(name) for name in changed}
    if (
        record.ran_tool_scripts
        or not all(map(is_text, changed - {"project.godot"}))
        or judged_by_editor((earlier / "project.godot").read_bytes())
        != judged_by_editor(content(clean["project.godot"]))
        or not record.by_products.isdisjoint(subjects)
        or record.readers_of(changed, clean)
    ):
        raise NeedsEditor
    files = {
        name: content(clean[name])
        for subject in subjects
        for name in (subject, f"{subject}.uid")
        if name in clean
    }
    if any(map(runs_when_loaded, files.values())):
        raise NeedsEditor
    seen = subjects.intersection(project.visible(clean, *_TEXT))
    files |= _uid_files(earlier, record, clean, subjects, seen)
    if any(_moves_a_class(name, earlier, record, clean) for name in changed):
        files[CLASS_CACHE] = _class_cache(earlier, record, clean, changed)
    return files


def assemble(folder: Path, earlier: Path, record: Record, changed: set[str], files: Tree) -> None:
    """The rest is linked, which is safe because nothing ever writes to an imported project."""
    gone = {name + ending for name in map(subject_of, changed) for ending in ("", ".uid")}
    kept = [name for name in record.outputs if name not in gone and name not in files]
    write_project(folder, files)
    try:
        for parent in {name.rpartition("/")[0] for name in kept}:
            (folder / parent).mkdir(parents=True, exist_ok=True)
        sandbox.lend(folder)
        for name in kept:
            _link(f"{earlier}/{name}", f"{folder}/{name}")
    except (FileExistsError, NotADirectoryError):
        raise NeedsEditor from None


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except FileExistsError:
        raise
    except OSError:  # not every file system has links
        shutil.copyfile(source, target)
        sandbox.lend(Path(target))


def _uid_files(
    earlier: Path, record: Record, clean: Tree, subjects: set[str], seen: set[str]
) -> dict[str, bytes]:
    has_cache = uids.UID_CACHE in record.outputs
    before = uids.read_cache((earlier / uids.UID_CACHE).read_bytes()) if has_cache else {}
    owners = {uid: name for uid, name in before.items() if name not in subjects}
    files = {}
    for name in sorted(seen):
        sidecar = f"{name}.uid"
        if f"{name}.import" in clean or (sidecar in clean and not is_text(sidecar)):
            raise NeedsEditor
        if name.endswith(uids.WITH_HEADING):
            uid = uids.in_heading(content(clean[name]))
        elif sidecar in clean:
            uid = uids.in_sidecar(content(clean[sidecar]))
        elif name.endswith(uids.WITH_SIDECAR):
            uid = uids.invent(_project_name(clean), name, content(clean[name]))
            files[sidecar] = f"{uids.as_text(uid)}\n".encode()
        else:
            continue
        if uid in owners:  # which file keeps it depends on the order of the editor's scan
            raise NeedsEditor
        if uid is not None:
            owners[uid] = name
    if record.has_shared_uids and not owners.items() >= before.items():
        raise NeedsEditor
    if owners != before:
        files[uids.UID_CACHE] = uids.write_cache(owners)
    return files


def _project_name(clean: Tree) -> str:
    settings = content(clean["project.godot"]).decode(errors="replace")
    found = re.search(r'(?m)^config/name\s*=\s*"((?:[^"\\]|\\.)*)"', settings)
    return re.sub(r"\\(.)", r"\1", found[1]) if found else ""


def _moves_a_class(name: str, earlier: Path, record: Record, clean: Tree) -> bool:
    """Even a script with no class_name can be a link in the chain to another's base."""
    if not name.endswith(".gd"):
        return False
    if name not in clean or name not in record.inputs:
        return True
    try:
        return read_heading((earlier / name).read_bytes()) != read_heading(content(clean[name]))
    except NeedsEditor:
        return True


def _class_cache(earlier: Path, record: Record, clean: Tree, changed: set[str]) -> bytes:
    before = {name: (earlier / name).read_bytes() for name in project.visible(record.inputs, ".gd")}
    # That we agree with the editor on the earlier project vouches for this engine's format.
    if CLASS_CACHE not in record.outputs or (
        class_list(before) != (earlier / CLASS_CACHE).read_bytes()
    ):
        raise NeedsEditor
    now = {
        name: content(clean[name]) if name in changed else before[name]
        for name in project.visible(clean, ".gd")
    }
    return class_list(now)
