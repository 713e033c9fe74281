"""The tools that read the project as a whole."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.agents.tools.pictures import for_a_model, open_picture
from playgrade.agents.tools.tool import Output
from playgrade.driver.protocol import Build
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.support.text import count, suggest
from playgrade.tasks import Tree, tree


@dataclass(frozen=True)
class Project:
    engine: Engine
    files: Callable[[], Tree]  # as they are now
    start: Tree | None = None  # the trusted project that they were made from, if any
    hidden: Sequence[Path] = ()

    @contextmanager
    def built(self) -> Iterator[Build]:
        with self.engine.prepare(self.files(), self.start, self.hidden) as build:
            yield build

    def build(self) -> str:
        """Build a clean copy of the project, load every script, scene, resource and shader, and
        list the errors by file and line."""
        with self.built() as build:
            failures = build.load_failures()
        old = self._old_failures if failures else set()
        lines = dict.fromkeys(
            f"{one.place}: {one.message}{' (so at the start too)' * (one.identity in old)}"
            for one in failures
        )
        return "\n".join([f"The build has {count(len(lines), 'error')}.", *lines])

    def look(self, path: str) -> Output:
        """Look at a picture file of the project. Transparent parts are shown grey."""
        files, name = self.files(), path.removeprefix("res://").removeprefix("/project/")
        if name not in files:
            raise InputError(f"the project has no file {name}; {suggest(name, files)}")
        picture, size = for_a_model(open_picture(tree.content(files[name])))
        return Output(f"{name}, {size}", [picture])

    def api(self, query: str) -> str:
        """Look up the installed engine's own reference: a class, CLASS.member, or words to find
        in their names."""
        return self.engine.describe_api(query)

    @cached_property
    def _old_failures(self) -> set[str]:
        if self.start is None:
            return set()
        with self.engine.prepare(self.start, self.start, self.hidden) as build:
            return {failure.identity for failure in build.load_failures()}
