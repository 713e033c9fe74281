"""Importing a project's assets with the editor, in a sandbox."""

import errno
import re
import shutil
import stat
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playgrade import sandbox
from playgrade.driver.protocol import BuildError
from playgrade.engines.godot.class_cache import CLASS_CACHE, without_objects
from playgrade.engines.godot.play import project
from playgrade.engines.godot.sealed import crash_of
from playgrade.errors import MachineError
from playgrade.sandbox import Breach, Job, Limits, Mount
from playgrade.support.cache import cache_folder, walk
from playgrade.support.files import open_within, write_tree
from playgrade.support.parallel import processor_count
from playgrade.support.scratch import remove_tree
from playgrade.support.text import last_line
from playgrade.tasks import Tree
from playgrade.tasks.tree import content, size

_MAX_CACHE_BYTES = 16 << 20
_BUILT_IN_IMPORTERS = (
    "2d_array_texture|3d_texture|animation_library|bitmap|csv_translation|cubemap_array_texture|"
    "cubemap_texture|font_data_bmfont|font_data_dynamic|font_data_image|glsl|image|keep|mp3|"
    "oggvorbisstr|scene|skip|svg|texture|texture_atlas|wav|wavefront_obj"
)
_NEEDS_TOOL_SCRIPTS = re.compile(
    rf'(?m)^importer="(?!({_BUILT_IN_IMPORTERS})")|^import_script/path="[^"]'.encode()
)


def write_project(folder: Path, files: Tree) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)  # a game may be private
    try:
        write_tree(folder, files)
    except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        name = Path(error.filename).relative_to(folder)
        raise BuildError(f"{name} would have to be both a file and a folder") from error


def run_editor(launch: Job, folder: Path, clean: Tree) -> str:
    """Import `folder`, which holds the files of `clean`, and return the editor's log."""
    # Tool scripts and plugins can hang an import, so they run only if an asset needs them.
    mode = [] if needs_tool_scripts(clean) else ["--recovery-mode"]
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
            command=[*launch.command, *arguments, *mode],
            mounts=[*launch.mounts, Mount(folder, "/project", writable=True)],
            limits=limits,
        )
    )
    if shutil.disk_usage(folder).free < 1 << 20:
        raise MachineError(f"the disk that holds {cache_folder()} is full")
    if finished.breach in (Breach.CPU, Breach.IDLE):
        raise BuildError("the import hung")
    if finished.breach:
        raise BuildError(f"the import passed its limit on {finished.breach}")
    if finished.status:
        raise BuildError(f"the import failed: {crash_of(finished) or last_line(finished.stderr)}")
    try:
        classes = without_objects(made_by_import(folder, CLASS_CACHE))
        _restore(folder, {**project.guarded(clean), CLASS_CACHE: classes})
        is_readable = all(one.st_mode & stat.S_IRUSR for _, one in walk(folder))
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.ENAMETOOLONG):
            raise
        is_readable = False
    if not is_readable:
        raise BuildError("the import left files that cannot be read")
    return finished.stderr


def made_by_import(folder: Path, name: str) -> bytes:
    with suppress(OSError), open_within(folder, name) as file:
        return file.read(_MAX_CACHE_BYTES)
    return b""


def needs_tool_scripts(clean: Tree) -> bool:
    settings = (content(entry) for name, entry in clean.items() if name.endswith(".import"))
    return any(map(_NEEDS_TOOL_SCRIPTS.search, settings))


def runs_when_loaded(text: bytes) -> bool:
    """Recovery mode does not stop a tool script's static initializers."""
    return b"@tool" in text and bool(re.search(rb"_static_init|static\W+var\b", text))


def _restore(folder: Path, guarded: Tree) -> None:
    for name in ("project.binary", "override.cfg", ".godot/editor", *guarded):
        path = folder / name
        if path.parent.resolve() != path.parent or not path.parent.is_dir():
            raise BuildError(f"the import replaced the folder of {name}")
        if path.is_symlink() or path.exists():
            remove_tree(path)
    write_tree(folder, guarded)
    for name in guarded:
        sandbox.lend(folder / name)
