"""playgrade task compare"""

import argparse
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import numpy as np

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_table
from playgrade.driver.sound import Sound
from playgrade.engines import engine_for
from playgrade.errors import InputError
from playgrade.grading.games.checks import checks_module
from playgrade.grading.games.compare import Difference, both_sides, differences, side_by_side
from playgrade.grading.games.first_check import SETTLE, Search
from playgrade.grading.games.observe import Observed, split_statements
from playgrade.grading.seeds import case_seed
from playgrade.support.progress import activity, say
from playgrade.support.text import count, shorten
from playgrade.tasks import load_game_task

_MOST_ROWS = 12  # of the world, after one statement


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="SUITE/TASK")
    parser.add_argument(
        "--do",
        action="append",
        metavar="PYTHON",
        help="the inputs, as in a check: \"game.tap('Space'); game.step(60)\" (default: wait 1 s)",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the pictures and the sound")
    parser.add_argument("--no-pictures", action="store_true", help="much faster in a 3D game")
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a difference, however many")


def execute(args: argparse.Namespace) -> int:
    """Play the same inputs on the start and the reference, and show what differs.

    The world, the words and the sound are compared after each statement, and the pixels at the end.
    """
    task = load_game_task(args.task)
    if task.reference is None:
        raise InputError(f"{task.folder} has no reference")
    statements = [one for source in args.do or () for one in split_statements(source)] or [SETTLE]
    if args.out and args.out.exists() and not args.out.is_dir():
        raise InputError(f"--out must be a folder, and {args.out} is not")
    helpers, seed = vars(checks_module(task)), case_seed(task, task.seed(args.seed))
    with (
        activity("Playing the start and the reference"),
        both_sides(
            engine_for([task]), task.start, task.reference, task.settings.cpu_seconds
        ) as sides,
    ):
        search = Search(sides, seed, args.jobs, helpers)
        start, reference = search.play(statements, pictures=not args.no_pictures)
        if start.stopped and start.stopped == reference.stopped:
            raise InputError(f"the inputs stop on both sides: {start.stopped}")
        found = None if args.json else search.check_from(statements, start, reference)
    rows = list(differences(statements, start, reference))
    if args.json:
        for row in rows:
            print_json(asdict(row))
    else:
        _print_rows(rows)
    if found:
        print_line("A check that the start fails and the reference passes:")
        for line in ["", *found.source.splitlines()]:
            print_line(line)
    if args.out:
        _keep(args.out, start, reference)
    say(count(len(rows), "difference"))
    return 0


def _print_rows(rows: list[Difference]) -> None:
    for (after, frame), group in groupby(rows, lambda row: (row.after, row.frame)):
        cells = [[row.where, row.what, row.start, row.reference] for row in group]
        world = [row for row in cells if row[0] == "world"]
        if len(world) > _MOST_ROWS:
            world[_MOST_ROWS:] = [["world", f"and {len(world) - _MOST_ROWS} more", "", ""]]
        print_line(f"After {shorten(after, 80)}, at frame {frame}")
        rest = [row for row in cells if row[0] != "world"]
        print_table(["In", "What", "Start", "Reference"], world + rest)
        print_line()


def _keep(folder: Path, start: Observed, reference: Observed) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    if start.picture and reference.picture:
        (folder / "screen.png").write_bytes(side_by_side(start.picture, reference.picture))
        written.append("screen.png")
    for name, side in (("start.wav", start), ("reference.wav", reference)):
        if sounds := [moment.sound for moment in side.moments]:
            Sound(np.concatenate([s.samples for s in sounds]), sounds[0].rate).save(folder / name)
            written.append(name)
    say(f"Wrote {', '.join(written) or 'nothing'} in {folder}")
