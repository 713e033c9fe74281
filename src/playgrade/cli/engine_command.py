"""Install a Godot build and make it the one that grades, or list the installed builds."""

import argparse
import os
from pathlib import Path

from playgrade.cli.output import print_line, print_table
from playgrade.engines.godot import choice
from playgrade.engines.godot.godot import Godot
from playgrade.engines.godot.installs import installed_names
from playgrade.engines.godot.official import release_name
from playgrade.errors import InputError, PlaygradeError
from playgrade.support.progress import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["install", "list"])
    parser.add_argument(
        "--version",
        help="install this official release (default: Debian's package on Debian, "
        f"{choice.DEFAULT_RELEASE} elsewhere)",
    )
    parser.add_argument("--binary", type=Path, metavar="PATH", help="use your own Godot binary")
    parser.add_argument(
        "--keep", action="store_true", help="keep the engine in use, installing it if need be"
    )


def execute(args: argparse.Namespace) -> int:
    if args.action == "list":
        _list()
        return 0
    if sum(map(bool, (args.version, args.binary, args.keep))) > 1:
        raise InputError("give only one of --version, --binary and --keep")
    godot = choice.current_godot() if args.keep else _switch(args)
    print_line(f"Grading with {godot.build}, at {godot.binary}")
    return 0


def _switch(args: argparse.Namespace) -> Godot:
    chosen = None
    if args.binary:
        chosen = str(args.binary.expanduser().resolve())
    elif args.version:
        chosen = release_name(args.version)
    godot = choice.open_choice(chosen or choice.host_default())
    choice.remember_choice(chosen)
    if os.environ.get("PLAYGRADE_GODOT"):
        say("PLAYGRADE_GODOT is set, and overrides this until you unset it")
    return godot


def _list() -> None:
    current = choice.current_choice()
    names = [*installed_names(), choice.remembered_choice(), current]
    rows = [
        ["*" if name == current else "", name, _build(name)]
        for name in dict.fromkeys(names)
        if name and choice.is_ready(name)
    ]
    if rows:
        print_table(["In use", "Name", "Build"], rows)
    else:
        say("No engine is installed; run: playgrade engine install")


def _build(name: str) -> str:
    try:
        return choice.open_choice(name).build
    except PlaygradeError as error:
        return str(error)
