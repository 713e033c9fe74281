"""Getting a project imported with the least work, and keeping what the editor made.

What is kept is named by all that went into it. So one submission's import can serve another only
if that one would have made the very same, from the same trusted start.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from playgrade.driver.protocol import BuildError
from playgrade.engines.godot.play.importing import text_files
from playgrade.engines.godot.play.importing.doubt import NeedsEditor
from playgrade.engines.godot.play.importing.editor import (
    needs_tool_scripts,
    run_editor,
    write_project,
)
from playgrade.engines.godot.play.importing.record import Record, stamps, take_record
from playgrade.engines.godot.play.importing.reuse import reusable
from playgrade.engines.plain import is_plain
from playgrade.sandbox import Job
from playgrade.support.atomic import write_whole
from playgrade.support.cache import digest_of_sources
from playgrade.support.shelf import BUILDS
from playgrade.tasks import Tree
from playgrade.tasks.tree import digest, digests


@dataclass(frozen=True)
class Imported:
    folder: Path
    # The trusted project that stands behind it, and a name for what is made from that.
    trusted: tuple[Path, str] | None


@dataclass(frozen=True)
class _Kept:
    """An import by the editor."""

    key: str
    entry: Path

    @property
    def folder(self) -> Path:
        return self.entry / "project"

    @cached_property
    def record(self) -> Record | None:
        path = self.entry / "record.json"
        return Record.model_validate_json(path.read_bytes()) if path.exists() else None


@contextmanager
def imported(
    launch: Job, version: str, clean: Tree, start: Tree | None, home: Path | None
) -> Iterator[Imported]:
    """`clean`, imported, for as long as the block runs. Nothing may write to it.

    With no `start` it is trusted, and takes from the last import of the same `home` folder.
    """
    with ExitStack() as held:
        importer = _Importer(launch, version, held)
        if is_plain():
            yield Imported(importer.afresh(clean), None)
        elif start is None:
            yield importer.own_project(clean, home)
        else:
            yield importer.submission(clean, start)


@dataclass(frozen=True)
class _Importer:
    launch: Job
    version: str
    held: ExitStack

    def afresh(self, clean: Tree) -> Path:
        folder = self._scratch()
        write_project(folder, clean)
        run_editor(self.launch, folder, clean)
        return folder

    def submission(self, clean: Tree, start: Tree) -> Imported:
        at_start = digests(start)
        basis = self._by_editor(start, at_start, None)
        inputs = {n: at_start[n] if e is start.get(n) else digest(e) for n, e in clean.items()}
        folder = self._without_editor(clean, inputs, basis)
        if folder is None and not needs_tool_scripts(clean):
            # So that the editor need not run again after each edit to the text.
            assets = text_files.with_text_of(start, clean)
            with suppress(BuildError):
                halfway = self._by_editor(assets, digests(assets), basis)
                folder = self._without_editor(clean, inputs, halfway)
        folder = folder or self._by_editor(clean, inputs, basis).folder
        return Imported(folder, (basis.folder, basis.key))

    def own_project(self, clean: Tree, home: Path | None) -> Imported:
        inputs, name = digests(clean), self._key("home", str(home))
        note = BUILDS.folder / f"last-{name}"
        kept = self._find(self._key(inputs, None))
        last = None if kept or not home else self._find(_noted_key(note))
        if last and (folder := self._without_editor(clean, inputs, last)):
            return Imported(folder, (folder, name))
        kept = kept or self._by_editor(clean, inputs, last)
        if home:
            write_whole(note, kept.key)
        return Imported(kept.folder, (kept.folder, name if last else kept.key))

    def _without_editor(self, clean: Tree, inputs: dict[str, str], basis: _Kept) -> Path | None:
        if basis.record is None:
            return None
        if not (changed := basis.record.differences(inputs)):
            return basis.folder
        try:
            files = text_files.updates(basis.folder, basis.record, clean, changed)
            folder = self._scratch()
            text_files.assemble(folder, basis.folder, basis.record, changed, files)
        except NeedsEditor:
            return None
        return folder

    def _by_editor(self, clean: Tree, inputs: dict[str, str], basis: _Kept | None) -> _Kept:
        if basis and basis.key == self._key(inputs, None):
            return basis

        def fill(entry: Path) -> None:
            folder = entry.resolve() / "project"
            write_project(folder, clean)
            for name, source in clean.items():
                if isinstance(source, Path) and digest(folder / name) != inputs[name]:
                    raise BuildError(f"{name} changed while it was being read")
            before = stamps(folder)
            if basis and basis.record:
                changed = basis.record.differences(inputs)
                write_project(folder, reusable(basis.folder, basis.record, clean, changed))
            log = run_editor(self.launch, folder, clean)
            if record := take_record(folder, clean, inputs, before, log):
                (entry / "record.json").write_text(record.model_dump_json(), encoding="utf-8")

        key = self._key(inputs, basis and basis.key)
        return _Kept(key, self.held.enter_context(BUILDS.use(key, fill)))

    def _find(self, key: str) -> _Kept | None:
        entry = self.held.enter_context(BUILDS.find(key))
        return _Kept(key, entry) if entry else None

    def _scratch(self) -> Path:
        return self.held.enter_context(BUILDS.scratch()).resolve() / "project"

    def _key(self, *facts: object) -> str:
        recipe = json.dumps([self.version, _importer_digest(), *facts], sort_keys=True)
        return hashlib.sha256(recipe.encode()).hexdigest()[:32]


@cache
def _importer_digest() -> str:
    return digest_of_sources(Path(__file__).with_name("importing"))


def _noted_key(note: Path) -> str:
    with suppress(OSError):
        if (key := note.read_bytes()).isalnum():
            return key[:32].decode()
    return "none"
