"""The screen at the frame where each failed play check gave up, for the report."""

from contextlib import suppress

from playgrade.engines import Engine
from playgrade.grading.games.grade import Grader
from playgrade.grading.games.replay import save_replay
from playgrade.grading.verdict import Verdict
from playgrade.support.scratch import scratch_folder
from playgrade.tasks import GameTask, Submission


def picture_failures(
    task: GameTask, engine: Engine, submission: Submission, verdict: Verdict, most: int
) -> dict[str, bytes]:
    failed = [(check, check.evidence) for check in verdict.checks if check.evidence][:most]
    if not failed:
        return {}
    with (
        scratch_folder("pictures") as folder,
        Grader(task, engine, verdict.seed, jobs=1).player(submission) as player,
    ):
        for check, evidence in failed:
            with suppress(Exception):  # a game that will not be drawn still has its verdict
                save_replay(player.build, evidence, folder / f"{verdict.evidence_name(check)}.png")
        return {path.stem: path.read_bytes() for path in folder.iterdir()}
