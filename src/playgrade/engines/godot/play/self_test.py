"""Repeatable play leans on the engine's internals, so each build must prove it once."""

import hashlib
from pathlib import Path

from playgrade.engines.godot.play.build import build_project
from playgrade.errors import MachineError, PlaygradeError
from playgrade.sandbox import Job
from playgrade.support.cache import cache_folder, digest_of_sources
from playgrade.support.shelf import PROOFS
from playgrade.tasks.tree import scan_project

TEST_WORLD = Path(__file__).with_name("test_world")

_proven: set[tuple[Path, str]] = set()


def require_repeatable_play(engine: Job, version: str) -> None:
    def prove(_: Path) -> None:
        from playgrade.driver.conformance import REPEATABILITY, failures  # slow to import

        try:
            with build_project(engine, version, scan_project(TEST_WORLD), None) as build:
                fault = next(failures(build, REPEATABILITY, window=False), None)
        except MachineError:
            raise
        except PlaygradeError as error:
            fault = str(error)
        if fault:
            raise MachineError(
                f"games do not play repeatably on Godot {version} ({fault}); "
                "choose another build with `playgrade engine install`"
            )

    if (cache_folder(), version) not in _proven:
        facts = f"{version} {digest_of_sources(Path(__file__).parents[1])}"
        name = hashlib.sha256(facts.encode()).hexdigest()[:32]
        with PROOFS.use(f"engine-{name}", prove):
            _proven.add((cache_folder(), version))
