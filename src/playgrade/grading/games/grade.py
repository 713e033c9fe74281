"""All of a task's checks on one submission, and the credit that they earn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from playgrade.driver.protocol import BuildError
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.grading.cache_key import cache_key
from playgrade.grading.games.checks import BUILDS, Check, load_checks
from playgrade.grading.games.gates import judge_build, launch_check
from playgrade.grading.games.play import Played, Player
from playgrade.grading.seeds import case_seed
from playgrade.grading.verdict import CheckResult
from playgrade.support.files import read_json
from playgrade.support.parallel import map_in_order
from playgrade.support.shelf import STARTS
from playgrade.tasks import GameTask, Submission


class Baseline(BaseModel):
    """What the start does."""

    load_failures: set[str]
    launch_errors: set[str]
    results: list[CheckResult]


@dataclass(frozen=True)
class Grader:
    task: GameTask
    engine: Engine
    seed: int
    jobs: int

    @contextmanager
    def player(self, submission: Submission, stops_at_failure: bool = True) -> Iterator[Player]:
        if submission.flaw:
            raise BuildError(submission.flaw)
        start, hidden = self.task.start, [self.task.folder.parent, self.task.game_folder]
        with self.engine.prepare(submission.applied_to(start), start, hidden) as build:
            yield Player(self.task, build, case_seed(self.task, self.seed), stops_at_failure)

    def results(self, submission: Submission, checks: Sequence[Check]) -> list[CheckResult]:
        """The two gates' results, and then those checks'."""
        baseline = self.baseline()
        try:
            with self.player(submission) as player:
                built = judge_build(player.build.load_failures(), baseline.load_failures)
                if built.passed:
                    launch = player.play(launch_check(baseline.launch_errors))
                    if not launch.session.has_started:  # each check would sit through the same hang
                        return [built, launch.result, *_unplayed(checks, "start")]
                    return [
                        built,
                        launch.result,
                        *(one.result for one in self.play(player, checks)),
                    ]
        except BuildError as error:
            built = CheckResult(name=BUILDS, passed=False, reason=str(error))
        return [built, *_unplayed([launch_check(None), *checks], "build")]

    def play(self, player: Player, checks: Sequence[Check]) -> list[Played]:
        return list(map_in_order(player.play, checks, self.jobs))

    def baseline(self) -> Baseline:
        with STARTS.use(cache_key(self.task, self.engine, self.seed), self._keep_baseline) as kept:
            return read_json(kept / "start.json", Baseline)

    def _keep_baseline(self, folder: Path) -> None:
        (folder / "start.json").write_text(self.play_the_start().model_dump_json())

    def play_the_start(self) -> Baseline:
        checks = load_checks(self.task)
        try:
            with self.player(Submission()) as player:
                failures = player.build.load_failures()
                played = self.play(player, [launch_check(None), *checks])
        except BuildError as error:
            raise InputError(f"the start of {self.task.full_id} does not build: {error}") from error
        return Baseline(
            load_failures={failure.identity for failure in failures},
            launch_errors={error.identity for error in played[0].session.errors},
            results=[judge_build([], ()), *(one.result for one in played)],
        )


def _unplayed(checks: Sequence[Check], step: str) -> list[CheckResult]:
    reason = f"not played, since the game does not {step}"
    return [CheckResult(name=check.name, passed=False, reason=reason) for check in checks]


def check_game(
    task: GameTask, submission: Submission, engine: Engine, seed: int, jobs: int
) -> tuple[list[CheckResult], int]:
    """The results, and how many of those checks the start passes."""
    grader = Grader(task, engine, seed, jobs)
    at_start = sum(result.passed for result in grader.baseline().results)
    checks = load_checks(task)
    if at_start == len(checks) + 2:
        raise InputError(f"{task.full_id} is invalid: its start passes every check")
    return grader.results(submission, checks), at_start
