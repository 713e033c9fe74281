"""GameDevBench, from the user's own copy. Each task is a start and a reference, zipped or not."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

import tomli_w
from pydantic import BaseModel, ConfigDict, Field

from playgrade.errors import InputError
from playgrade.exchange.archives import Unpacker
from playgrade.exchange.new_suite import new_suite
from playgrade.support.files import read_json, write_tree
from playgrade.tasks import Submission, Tree, tree
from playgrade.tasks.project_task import CHECK_SCENE, CHECK_SCRIPT, FAILED, PASSED, without_check
from playgrade.tasks.settings import name_from
from playgrade.tasks.strays import without_strays

_STARTS, _REFERENCES, _CONFIG = "tasks", "tasks_gt", "task_config.json"
_CREDIT = "GameDevBench (Chi et al., 2026)"
_CPU_SECONDS_TO_DRAW = 180
_MAY_NAME_FILES = (".gd", ".tscn", ".tres", ".godot", ".cfg")


class _Config(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    name: str | None = None
    instruction: str = Field(min_length=1)
    requires_display: bool = False


@dataclass
class Imported:
    tasks: list[str] = field(default_factory=list)
    without_reference: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # each has a Git LFS pointer for a start


def import_benchmark(source: Path, destination: Path) -> Imported:
    """Make a suite folder, whole or not at all."""
    imported, about = Imported(), {"description": _CREDIT}
    with new_suite(destination, about) as draft, _opened(source) as copy:
        for task_id in _task_ids(copy.home):
            with (
                copy.project(_STARTS, task_id) as start,
                copy.project(_REFERENCES, task_id) as reference,
            ):
                if start is None:
                    imported.left_out.append(task_id)
                    continue
                _write_task(draft / task_id, start, reference)
            imported.tasks.append(task_id)
            if reference is None:
                imported.without_reference.append(task_id)
        if not imported.tasks:
            raise InputError(f"{source} has only Git LFS pointers for tasks; run `git lfs pull`")
        if imported.left_out:
            about["description"] += f", less {', '.join(imported.left_out)}"
    return imported


@dataclass(frozen=True)
class _Copy:
    home: Path
    unpacker: Unpacker

    @contextmanager
    def project(self, kind: str, task_id: str) -> Iterator[dict[str, Path] | None]:
        """None if it is absent. A folder wins over its archive, as with the benchmark's runner."""
        folder, archive = self.home / kind / task_id, self.home / kind / f"{task_id}.zip"
        if folder.is_dir():
            yield tree.scan_project(folder)
        elif not archive.is_file() or tree.is_lfs_pointer(archive):
            yield None
        else:
            with self.unpacker.unpacked(archive) as unpacked:
                yield tree.scan_project(unpacked)


@contextmanager
def _opened(source: Path) -> Iterator[_Copy]:
    if not source.exists():
        raise InputError(f"there is no file or folder {source}")
    unpacker = Unpacker()
    with unpacker.unpacked(source) if source.is_file() else nullcontext(source) as top:
        homes = [top, *sorted(top.glob("*/")), *([top.parent] if top.name == _STARTS else [])]
        if (home := next(filter(_task_ids, homes), None)) is None:
            raise InputError(
                f"{source} is not a copy of GameDevBench: it has no {_STARTS}/task_NNNN, "
                "as a folder or a .zip"
            )
        yield _Copy(home, unpacker)


def _task_ids(home: Path) -> list[str]:
    found = (home / _STARTS).glob("task_*")
    task_ids = {p.name.removesuffix(".zip") for p in found if p.is_dir() or p.suffix == ".zip"}
    for task_id in task_ids:
        if name_from(task_id, "") != task_id:
            raise InputError(f"{home / _STARTS}: {task_id!r} is not a plain name")
    return sorted(task_ids)


def _write_task(folder: Path, start: dict[str, Path], reference: Tree | None) -> None:
    for name in (_CONFIG, CHECK_SCRIPT, CHECK_SCENE):
        if name not in start:
            raise InputError(f"{start['project.godot'].parent} has no {name}")
    config = read_json(start[_CONFIG], _Config)
    settings = {"format": 1, "name": config.name or folder.name, "check": "project-scene"}
    if config.requires_display:
        settings |= {"display": True, "cpu_seconds": _CPU_SECONDS_TO_DRAW}
    shown = _game_files(start, config.instruction)
    files: Tree = {
        "task.toml": tomli_w.dumps(settings).encode(),
        "request.md": f"{config.instruction}\n".encode(errors="replace"),
        "check.gd": start[CHECK_SCRIPT],
        "check.tscn": start[CHECK_SCENE],
    }
    write_tree(folder, files)
    write_tree(folder / "start", shown)
    if reference:
        changes = Submission.between(shown, _game_files(reference, config.instruction))
        if changes.flaw:
            raise InputError(f"the reference of {folder.name}: {changes.flaw}")
        changes.save(folder / "reference")


def _game_files(project: Tree, request: str) -> Tree:
    """Less the check, the metadata, and whatever else may give them away and nothing uses."""
    copies = tuple(name.removesuffix(_CONFIG) for name in project if name.endswith(f"/{_CONFIG}"))
    files = {
        name: entry
        for name, entry in without_strays(without_check(project)).items()
        if name != _CONFIG and not name.startswith(copies)
    }
    suspects = {name for name, entry in files.items() if _may_give_away(name, entry)}
    users = (name for name in files if name not in suspects and name.endswith(_MAY_NAME_FILES))
    texts = [request.encode(errors="replace"), *(tree.content(files[name]) for name in users)]
    unused = {n for n in suspects if not any(os.fsencode(f"res://{n}") in t for t in texts)}
    return {name: files[name] for name in files if name.removesuffix(".uid") not in unused}


def _may_give_away(name: str, entry: Path | bytes) -> bool:
    """The makers' notes, logs of earlier runs, and old checks."""
    if "/" not in name and name.lower().endswith((".md", ".log")):
        return True
    content = tree.content(entry)
    return PASSED.encode() in content or FAILED.encode() in content
