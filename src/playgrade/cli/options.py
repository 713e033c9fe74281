"""Options that several commands share."""

import argparse


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    from playgrade.support.parallel import processor_count  # slow to import, for `list`

    parser.add_argument(
        "--jobs",
        type=positive,
        default=processor_count(),
        metavar="N",
        help="how many to run at once (default: one a processor)",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    help_text = "draw the checks' cases from this seed, not from the suite's own"
    parser.add_argument("--seed", type=int, metavar="N", help=help_text)


def add_plain(parser: argparse.ArgumentParser) -> None:
    help_text = "start a fresh engine and import afresh every time: slower, with the same verdicts"
    parser.add_argument("--plain", action="store_true", help=help_text)


def add_json(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print {what}")
