"""Importing a project's assets with the editor, in a sandbox."""

import hashlib
import re
import shutil
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from playgrade import sandbox
from playgrade.driver.protocol import BuildError
from playgrade.engines.godot.play import project
from playgrade.engines.godot.sealed import crash_of
from playgrade.errors import MachineError
from playgrade.sandbox import Breach, Job, Limits, Mount
from playgrade.support.files import write_tree
from playgrade.support.parallel import processor_count
from playgrade.support.scratch import remove_tree
from playgrade.support.text import last_line
from playgrade.tasks import Tree
from playgrade.tasks.tree import content, size

_BUILT_IN_IMPORTERS = (
    "2d_array_texture|3d_texture|animation_library|bitmap|csv_translation|cubemap_array_texture|"
    "cubemap_texture|font_data_bmfont|font_data_dynamic|font_data_image|glsl|image|keep|mp3|"
    "oggvorbisstr|scene|skip|svg|texture|texture_atlas|wav|wavefront_obj"
)
_NEEDS_TOOL_SCRIPTS = re.compile(
    rf'(?m)^importer="(?!({_BUILT_IN_IMPORTERS})")|^import_script/path="[^"]'.encode()
)
_IMPORTED_NAME = re.compile(r"-([0-9a-f]{32})\.[\w.]+$")
# All that the editor records of these files: a script's class, and a scene's or resource's uid.
_RESOURCE_HEADING = re.compile(rb"\A[^\]]*\]?")
_HEADINGS = {
    ".gd": re.compile(rb"(?m)^.*(?:class_name|extends|@tool|@abstract|@icon).*\n?.*"),
    ".tscn": _RESOURCE_HEADING,
    ".tres": _RESOURCE_HEADING,
    ".gdshader": re.compile(rb"\A"),
}
# Models read these while they are imported.
_SIDE_FILES = (".bin", ".mtl")


def import_project(launch: Job, folder: Path, clean: Tree) -> None:
    """`folder` holds the files of `clean`."""
    # Tool scripts and plugins can hang an import, so they run only if an asset needs them.
    is_plain = not _needs_tool_scripts(clean)
    total = sum(map(size, clean.values()))
    limits = Limits(
        cpu_seconds=60 + 20 * total / (1 << 20) + len(clean) / 5,
        idle_seconds=20,
        wall_seconds=86_400,
        memory_bytes=8 << 30,
        reserve_bytes=16 << 30,
        processes=128 + 4 * processor_count(),
        output_bytes=64 << 20,
        disk_bytes=20 * total + (1 << 30),
    )
    arguments = ["--headless", "--disable-crash-handler", "--path", "/project", "--import"]
    sandbox.lend(folder)
    finished = sandbox.run(
        replace(
            launch,
            command=[*launch.command, *arguments, *(["--recovery-mode"] if is_plain else [])],
            mounts=[*launch.mounts, Mount(folder, "/project", writable=True)],
            limits=limits,
        )
    )
    if shutil.disk_usage(folder).free < 1 << 20:
        raise MachineError(f"the disk that holds {folder.parents[1]} is full")
    if finished.breach in (Breach.CPU, Breach.IDLE):
        raise BuildError("the import hung")
    if finished.breach:
        raise BuildError(f"the import passed its limit on {finished.breach}")
    if finished.status:
        raise BuildError(f"the import failed: {crash_of(finished) or last_line(finished.stderr)}")
    _restore(folder, project.guarded(clean))


def imports_alike(basis: Tree, clean: Tree, changed: Collection[str]) -> bool:
    """Whether the editor would make the same of both: only the bodies of text files differ."""
    return not _needs_tool_scripts(clean) and all(
        name in basis
        and name in clean
        and (headings := _HEADINGS.get(Path(name).suffix))
        and headings.findall(content(basis[name])) == headings.findall(content(clean[name]))
        for name in changed
    )


def _needs_tool_scripts(clean: Tree) -> bool:
    settings = (content(entry) for name, entry in clean.items() if name.endswith(".import"))
    return any(map(_NEEDS_TOOL_SCRIPTS.search, settings))


def reuse_imports(earlier: Path, folder: Path, clean: Tree, changed: Collection[str]) -> None:
    """Copy what an earlier build made of the assets that have not changed since."""
    imported = earlier / ".godot/imported"
    if any(name.endswith(_SIDE_FILES) for name in changed) or imported.resolve() != imported:
        return
    unchanged = {
        hashlib.md5(f"res://{name}".encode(errors="replace"), usedforsecurity=False).hexdigest()
        for name in clean
        if name not in changed and f"{name}.import" not in changed
    }
    reusable = {
        f".godot/imported/{path.name}": path
        for path in imported.glob("*")
        if (found := _IMPORTED_NAME.search(path.name)) and found[1] in unchanged
        if path.is_file() and not path.is_symlink()
    }
    write_tree(folder, reusable)


def _restore(folder: Path, guarded: Tree) -> None:
    for name in ("project.binary", "override.cfg", *guarded):
        path = folder / name
        if path.parent.resolve() != path.parent or not path.parent.is_dir():
            raise BuildError(f"the import replaced the folder of {name}")
        if path.is_symlink() or path.exists():
            remove_tree(path)
    write_tree(folder, guarded)
    for name in guarded:
        sandbox.lend(folder / name)
