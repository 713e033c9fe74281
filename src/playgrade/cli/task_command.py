"""Make a whole-game task, and work on its checks."""

import argparse

from playgrade.cli.actions import add_actions
from playgrade.cli.task import calibrate, check, compare, new


def configure(parser: argparse.ArgumentParser) -> None:
    actions = {
        "new": (new.configure, new.execute),
        "compare": (compare.configure, compare.execute),
        "check": (check.configure, check.execute),
        "watch": (check.configure_watch, check.watch),
        "calibrate": (calibrate.configure, calibrate.execute),
    }
    add_actions(parser, actions)


def execute(args: argparse.Namespace) -> int:
    return int(args.act(args))
