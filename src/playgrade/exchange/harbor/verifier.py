"""What runs in an exported task's verifier image.

python -m playgrade.exchange.harbor.verifier install
python -m playgrade.exchange.harbor.verifier prove SUITE
python -m playgrade.exchange.harbor.verifier grade SUITE PROJECT LOGS
"""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

from playgrade.engines import current_engine
from playgrade.errors import MachineError, PlaygradeError
from playgrade.grading.grade import grade
from playgrade.grading.preflight import find_faults
from playgrade.sandbox import Job
from playgrade.sandbox.container.confine import confined
from playgrade.support.atomic import write_model, write_whole
from playgrade.support.text import printable
from playgrade.tasks import Submission, load_suite

# Games in one container share its ports, so checks take turns. Harbor runs trials side by side.
_JOBS = 1
_CELLS = 3  # a check's game, its control, and one to spare


def install() -> None:
    """Cells link to the engine's files. In a later layer of the image they would copy them."""
    job = Job(["true"], current_engine().root)
    with ExitStack() as held:
        for _ in range(_CELLS):
            held.enter_context(confined(job))


def prove(suite: str) -> None:
    """No image is built whose reference fails, or whose start passes."""
    (task,) = load_suite(suite).tasks()
    for fault in find_faults([task], current_engine(), task.default_seed, _JOBS):
        raise MachineError(fault)


def write_reward(suite: str, project: Path, logs: Path) -> None:
    """The reward is written last, so a fault of the machine or the task leaves none."""
    reward = logs / "reward.json"
    reward.unlink(missing_ok=True)
    (task,) = load_suite(suite).tasks()
    # An agent can remove its project, so that must count against it.
    is_there = project.is_dir() and not project.is_symlink()
    work = task.take(project) if is_there else Submission(flaw=f"{project} is not a folder")
    verdict = grade(task, work, current_engine(), jobs=_JOBS)
    write_model(logs / "verdict.json", verdict)
    verdict.save_evidence(logs / "evidence")
    for check in verdict.checks:
        print(
            printable(
                f"pass {check.name}" if check.passed else f"FAIL {check.name}: {check.reason}"
            )
        )
    write_whole(reward, json.dumps({"reward": int(verdict.passed), "partial": verdict.partial}))


def main(arguments: list[str]) -> int:
    try:
        match arguments:
            case ["install"]:
                install()
            case ["prove", suite]:
                prove(suite)
            case ["grade", suite, project, logs]:
                write_reward(suite, Path(project), Path(logs))
            case _:
                print(__doc__, file=sys.stderr)
                return 2
    except (PlaygradeError, OSError) as error:
        print(f"playgrade: {printable(str(error))}", file=sys.stderr)
        return 3
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
