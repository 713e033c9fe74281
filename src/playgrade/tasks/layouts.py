"""How each engine's project is known, and which of its folders the engine makes."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from playgrade.tasks.strays import Entry


@dataclass(frozen=True)
class Layout:
    engine: str
    project_file: str  # the file in a project's own folder; * stands for any name
    # Folders that the engine makes beside a file with one of those endings, if they are not hidden.
    generated: tuple[str, ...] = ()
    generated_beside: tuple[str, ...] = ()

    @property
    def pattern(self) -> str:
        return re.escape(self.project_file).replace(r"\*", "[^./][^/]*")

    def project_files(self, paths: Iterable[str]) -> list[str]:
        return [path for path in paths if "/" not in path and re.fullmatch(self.pattern, path)]


DEFAULT_LAYOUT = Layout("godot", "project.godot")
_UNREAL = Layout(
    "unreal",
    "*.uproject",
    generated=("Binaries", "DerivedDataCache", "Intermediate", "Saved"),
    generated_beside=(".uproject", ".uplugin"),
)
LAYOUTS = {layout.engine: layout for layout in (DEFAULT_LAYOUT, _UNREAL)}

_PROJECT_FILE = re.compile("|".join(layout.pattern for layout in LAYOUTS.values()))


def is_project_file(path: str) -> bool:
    return _PROJECT_FILE.fullmatch(path, path.rfind("/") + 1) is not None


def project_folder(path: Path) -> Path:
    return path.parent if is_project_file(path.name) and not os.path.isdir(path) else path


def no_project_in(place: object) -> str:
    files = " or ".join(layout.project_file for layout in LAYOUTS.values())
    return f"{place} holds no project: there is no {files}"


def layout_of(project: Mapping[str, object]) -> Layout:
    marked = (layout for layout in LAYOUTS.values() if layout.project_files(project))
    return next(marked, DEFAULT_LAYOUT)


def generated_among(paths: Iterable[str]) -> set[str]:
    """The paths of the folders that an engine makes beside those files."""
    return {
        path[: path.rfind("/") + 1] + folder
        for path in paths
        for layout in LAYOUTS.values()
        if path.endswith(layout.generated_beside)
        for folder in layout.generated
    }


def without_generated(files: Mapping[str, Entry]) -> dict[str, Entry]:
    generated = generated_among(files)

    def is_generated(path: str) -> bool:
        return any(path[: end.start()] in generated for end in re.finditer("/|$", path))

    return {path: entry for path, entry in files.items() if not (generated and is_generated(path))}
