"""playgrade task check, and playgrade task watch"""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_marked
from playgrade.cli.replay_command import require_picture_path
from playgrade.engines import engine_for
from playgrade.errors import InputError
from playgrade.grading.games.checks import choose_checks
from playgrade.grading.games.grade import Grader
from playgrade.grading.games.play import Played, Player
from playgrade.grading.games.replay import save_replay
from playgrade.grading.reading import read_submission
from playgrade.grading.verdict import Evidence
from playgrade.support.progress import activity, say
from playgrade.support.text import count, suggest
from playgrade.tasks import GameTask, Submission, load_game_task


def add_task_and_check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="SUITE/TASK")
    parser.add_argument(
        "--check", default="", metavar="WORDS", help="only checks with these in their name"
    )
    options.add_seed(parser)


def _add_what_to_play(parser: argparse.ArgumentParser) -> None:
    add_task_and_check(parser)
    parser.add_argument(
        "--on",
        default="reference",
        metavar="WHAT",
        help="start, reference (default), right/NAME, wrong/NAME, mutants/NAME, or any submission",
    )


def configure(parser: argparse.ArgumentParser) -> None:
    _add_what_to_play(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a check")


def execute(args: argparse.Namespace) -> int:
    """Run one check alone, and show what it measured.

    Exits with 1 if it fails.
    """
    task = load_game_task(args.task)
    checks = choose_checks(task, args.check)
    with _playing(task, args, args.jobs, count(len(checks), "check")) as (grader, player):
        plays = grader.play(player, checks)
    for played in plays:
        if args.json:
            print_json(played.result.model_dump(mode="json"))
        else:
            _print_play(played)
    return 0 if all(played.result.passed for played in plays) else 1


def configure_watch(parser: argparse.ArgumentParser) -> None:
    _add_what_to_play(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="a .gif, or a .png of its end"
    )


def watch(args: argparse.Namespace) -> int:
    """Film one check as it plays, whether it passes or fails."""
    task = load_game_task(args.task)
    check, *others = choose_checks(task, args.check)
    if others:
        raise InputError(f"name one check, as in --check {check.name!r}")
    require_picture_path(args.out)
    with _playing(task, args, 1, repr(check.name)) as (_, player):
        played = player.play(check)
        session = played.session
        evidence = played.result.evidence or Evidence(
            task=task.full_id,
            check=check.name,
            game_seed=session.seed,
            window=session.window,
            frame=session.frame,
            inputs=session.journal,
            log=session.log,
        )
        save_replay(player.build, evidence, args.out)
    _print_play(played)
    say(f"Wrote {args.out}")
    return 0


@contextmanager
def _playing(
    task: GameTask, args: argparse.Namespace, jobs: int, what: str
) -> Iterator[tuple[Grader, Player]]:
    grader = Grader(task, engine_for([task]), task.seed(args.seed), jobs)
    solution = _solution(grader, args.on)
    with activity(f"Playing {what} on {args.on}"), grader.player(solution) as player:
        yield grader, player


def _solution(grader: Grader, name: str) -> Submission:
    task = grader.task
    named = {"start": Submission(), "reference": task.reference}
    if name not in named:
        named |= task.right_solutions | task.wrong_solutions
        named |= {f"mutants/{mutant.name}": mutant.submission for mutant in task.mutants}
    if solution := named.get(name):
        return solution
    if not os.path.exists(name):
        known = [known for known, solution in named.items() if solution]
        raise InputError(f"--on: there is no {name}; {suggest(name, known)}")
    return read_submission(task, Path(name), grader.engine)


def _print_play(played: Played) -> None:
    result = played.result
    print_marked(result.passed, "PASS" if result.passed else "FAIL", result.name)
    for measured in played.measurements:
        reading = measured.reading
        if reading:  # one that failed is in the reason
            what = f"{measured.place}, frame {measured.frame}: {measured.note or reading.what}"
            print_line(f"      {what}: {reading.value:.4g} (wanted {reading.bounds})")
    for line in [] if result.passed else result.explanation():
        print_line(f"      {line}")
