"""playgrade task new"""

import argparse
import os
import shlex
from pathlib import Path
from typing import get_args

from playgrade.cli import options
from playgrade.cli.output import print_line
from playgrade.engines import engine_of, sources_of
from playgrade.errors import InputError
from playgrade.exchange.git import Repository
from playgrade.exchange.new_task import Change, NewTask, plan_task, suite_for
from playgrade.exchange.snapshots import from_commit, from_folder
from playgrade.grading.games.first_check import Found
from playgrade.support.progress import activity, say
from playgrade.support.scratch import scratch_folder
from playgrade.support.text import count
from playgrade.tasks.settings import Kind


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", type=Path, metavar="SUITE/TASK", help="the new task's folder")
    parser.add_argument("start", metavar="START", help="the game before: a folder, or a commit")
    parser.add_argument("reference", metavar="REFERENCE", help="the game after")
    parser.add_argument("--repo", type=Path, metavar="DIR", help="the repository of those commits")
    parser.add_argument("--project", metavar="PATH", help="its subfolder, if there are several")
    parser.add_argument("--kind", choices=get_args(Kind), default="feature")
    parser.add_argument("--name", help="the task's title (default: the commit's subject)")
    parser.add_argument("--game", metavar="NAME", help="default: the project's own name")
    parser.add_argument("--genre", default="unstated", help="for a game that is new to the suite")
    options.add_jobs(parser)


def execute(args: argparse.Namespace) -> int:
    """Make a task from two commits or two folders.

    It plays both to find a first check. The suite is made, as a private one, if it is not there.
    """
    suite_for(args.task)
    with scratch_folder("commits") as scratch:
        scratch.chmod(0o700)
        change = _from_commits(args, scratch) if args.repo else _from_folders(args)
        new = plan_task(args.task, change, args.kind, args.name, args.game, args.genre)
        engine = engine_of(new.start)
        with activity("Building both, and playing them to find a first check") as searching:
            found = new.find_check(engine, args.jobs, searching.step)
        new.write(found)
        _describe(args.task, new, found)
    return 0


def _from_folders(args: argparse.Namespace) -> Change:
    for name in (args.start, args.reference):
        if not os.path.exists(name):
            raise InputError(f"there is no folder {name}; if it is a commit, give --repo DIR")
    start, solved = (from_folder(Path(n), args.project) for n in (args.start, args.reference))
    return Change(start, solved, [])


def _from_commits(args: argparse.Namespace, scratch: Path) -> Change:
    repository, names = Repository(args.repo), (args.start, args.reference)
    start, solved = (from_commit(repository, name, args.project, scratch) for name in names)
    before, after = (repository.find_commit(name) or "" for name in names)
    log = ["log", "--reverse", "--no-merges", "--no-show-signature", "--format=%s"]
    subjects = repository.run(*log, f"{before}..{after}").encode(errors="replace").decode()
    return Change(start, solved, [line for line in subjects.split("\n") if line])


def _describe(folder: Path, new: NewTask, found: Found | None) -> None:
    changed, systems = new.reference, new.task.settings.systems
    added = len(changed.files.keys() - new.start.keys())
    print_line(f"Made {folder}, in the game {folder.parent / new.task.settings.game}")
    print_line(
        f"The change touches {count(len(changed.files) + len(changed.deleted), 'file')} "
        f"({added} new, {len(changed.deleted)} deleted) in {count(len(systems), 'system')}"
        + (f": {', '.join(systems)}" if systems else "")
    )
    if actions := sources_of(new.start).actions_of(new.start):
        print_line(f"Checks can press keys, or the start's actions: {', '.join(actions)}")
    task = shlex.quote(str(folder))
    if found:
        print_line(f"First check, which the start fails and the reference passes: {found.name}")
    else:
        print_line(
            "No simple input told the two apart, so checks.py holds a placeholder that fails"
        )
        say(f"Lead the game to the change with: playgrade task compare {task} --do 'PYTHON'")
    say(f"Next: write request.md, add to checks.py, and run: playgrade validate {task}")
