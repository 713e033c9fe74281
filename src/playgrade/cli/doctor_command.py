"""Check this machine, and name the fix for whatever is missing. Downloads nothing."""

import argparse

from playgrade.cli.output import print_marked
from playgrade.runs.doctor import examine


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--engine", choices=["godot"], default="godot", help="the engine to check")


def execute(args: argparse.Namespace) -> int:
    can_grade = True
    for finding in examine():
        can_grade &= finding.ok or finding.optional
        mark = "ok     " if finding.ok else "note   " if finding.optional else "PROBLEM"
        print_marked(finding.ok or finding.optional, mark, f"{finding.part}: {finding.detail}")
    return 0 if can_grade else 3
