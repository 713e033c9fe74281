"""Make a picture or a film of a failed check, by playing its inputs again."""

import argparse
from pathlib import Path

from playgrade.engines import engine_for
from playgrade.errors import InputError
from playgrade.grading.games.grade import Grader
from playgrade.grading.games.replay import save_replay
from playgrade.grading.reading import read_submission, require_submission
from playgrade.grading.verdict import Evidence
from playgrade.support.files import read_json
from playgrade.support.progress import activity, say
from playgrade.tasks import load_game_task


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="SUITE/TASK")
    parser.add_argument("submission", metavar="SUBMISSION")
    parser.add_argument(
        "evidence",
        type=Path,
        metavar="EVIDENCE",
        help="a file from `grade --evidence`, or from a run",
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help="a .png for one frame, a .gif for the play",
    )
    parser.add_argument("--frame", type=int, metavar="N", help="stop here, not at the failure")


def require_picture_path(out: Path) -> None:
    if out.suffix.lower() not in (".png", ".gif") or not out.parent.is_dir() or out.is_dir():
        raise InputError("--out must be a .png or .gif file in a folder that exists")


def execute(args: argparse.Namespace) -> int:
    task, evidence = load_game_task(args.task), read_json(args.evidence, Evidence)
    require_submission(args.submission)
    if evidence.task != task.full_id:
        raise InputError(f"{args.evidence} is from {evidence.task}, not {task.full_id}")
    require_picture_path(args.out)
    if args.frame is not None and args.frame < 0:
        raise InputError("--frame must be 0 or more")
    engine = engine_for([task])
    submission = read_submission(task, Path(args.submission), engine)
    grader = Grader(task, engine, task.default_seed, jobs=1)
    with activity(f"Replaying {evidence.check!r}"), grader.player(submission) as player:
        save_replay(player.build, evidence, args.out, args.frame)
    say(f"Wrote {args.out}")
    return 0
