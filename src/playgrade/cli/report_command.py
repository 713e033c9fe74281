"""Show results as a table, JSON, CSV or a web site. Of a model's runs, the latest is taken."""

import argparse
import gc
import os
from collections.abc import Sequence
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.leaderboard import print_boards
from playgrade.cli.output import print_json, write_output
from playgrade.errors import InputError
from playgrade.report.exports import as_csv, as_json
from playgrade.report.findings import Findings
from playgrade.report.standings import build_boards
from playgrade.runs.store import RunFolder, find_runs
from playgrade.support.progress import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "results",
        nargs="+",
        type=Path,
        metavar="RESULTS",
        help="a run's folder, a folder of runs, or a CSV of results",
    )
    parser.add_argument("--csv", metavar="FILE", help="write one row an attempt (- to print them)")
    options.add_json(parser, "every figure as one JSON object")
    parser.add_argument(
        "--include-private",
        action="store_true",
        help="show a private suite's requests, checks, reasons, diffs and transcripts too",
    )
    site = parser.add_argument_group("the web site")
    site.add_argument("--html", type=Path, metavar="DIR", help="write it here, or renew it")
    site.add_argument("--title", default="", metavar="TEXT", help="its name (default: the suite's)")
    site.add_argument("--credit", default="", metavar="TEXT", help="where its data comes from")
    site.add_argument(
        "--pages",
        type=options.positive,
        default=5000,
        metavar="N",
        help="give at most this many attempts a page of their own (default: 5000)",
    )


def execute(args: argparse.Namespace) -> int:
    if args.json and args.csv == "-":
        raise InputError("--json and --csv - would both print; give --csv a file")
    sources = _sources(args.results)
    if args.csv and Path(args.csv).resolve() in {path.resolve() for path in args.results}:
        raise InputError(f"--csv would overwrite {args.csv}, which is being read; give a new file")
    gc.set_threshold(50_000)  # results stay until the end, so searching them for garbage is waste
    boards = build_boards(sources, args.include_private)
    reports = [Findings(board) for board in boards]
    if args.html:
        from playgrade.report.site.pages import write_site  # slow to import

        write_site(reports, args.html, args.title, args.credit, args.pages)
    if args.csv:
        write_output(args.csv, as_csv(boards))
    if args.json:
        print_json(as_json(reports))
    elif args.csv != "-":
        print_boards(boards)
    if (args.html or args.csv or args.json) and not args.include_private:
        for suite in sorted({b.terms.suite for b in boards if b.private and not b.parts}):
            say(f"{suite} is private, so only its scores are shown; --include-private shows all")
    if args.html:
        say(f"The site is at {args.html.resolve() / 'index.html'}")
    return 0


def _sources(paths: Sequence[Path]) -> list[RunFolder | Path]:
    files = [path for path in paths if os.path.exists(path) and not os.path.isdir(path)]
    for path in paths:
        if not os.path.exists(path):
            raise InputError(f"{path} does not exist")
    runs = find_runs(path for path in paths if path not in files)
    return [*runs, *{path.resolve(): path for path in files}.values()]
