"""Attach a model's opinion to each failed attempt that has none, from its diff and its evidence.

It is advisory, and alters neither a pass nor any credit."""

import argparse
from dataclasses import replace
from pathlib import Path

from playgrade.agents.builtin.agent import BuiltinAgent
from playgrade.agents.spec import parse_spec
from playgrade.cli.output import print_line
from playgrade.cli.run_options import add_price, pairs
from playgrade.runs.attempt_folder import RESULT, AttemptFolder
from playgrade.runs.review import review
from playgrade.runs.store import RunFolder, find_runs
from playgrade.support.progress import say
from playgrade.support.text import count


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("results", type=Path, metavar="RESULTS", help="a run's folder, or one attempt's")
    add("--model", required=True, metavar="PROVIDER:MODEL", help="as for the built-in agent")
    add_price(parser)


def execute(args: argparse.Namespace) -> int:
    spec = parse_spec(f"builtin:{args.model}")
    agent = BuiltinAgent(replace(spec, price=pairs(args.prices).get(spec.model)))
    agent.prepare([])
    costs = []
    for run, folder in _attempts(args.results):
        result = folder.result()
        if not result or result.outcome != "failed" or result.verdict is None or result.review:
            continue
        if result.contender.model or folder.path == args.results:
            made = review(folder, result, run.task(result.task).card.request, agent)
            costs.append(made.cost)
            for line in (f"{folder.path}:", *made.text.splitlines(), ""):
                print_line(line)
    say(f"Reviewed {count(len(costs), 'attempt')}, for ${sum(costs):,.2f}")
    return 0


def _attempts(path: Path) -> list[tuple[RunFolder, AttemptFolder]]:
    if (path / RESULT).exists():
        return [(RunFolder((path / "../../../..").resolve()), AttemptFolder(path))]
    return [(run, folder) for run in find_runs([path]) for folder in run.attempts()]
