"""The options of `run`. Each has a twin in a run's TOML file, and overrides it."""

import argparse
from pathlib import Path
from typing import Any, get_args

from playgrade.agents.settings import Effort
from playgrade.cli import options
from playgrade.errors import InputError
from playgrade.runs.request import Request
from playgrade.runs.schedule import AGENT_JOBS, PROVIDER_JOBS
from playgrade.support.files import parse_model

_MANY: dict[str, Any] = {"action": "extend", "nargs": "+"}
_NUMBER: dict[str, Any] = {"type": options.positive, "metavar": "N"}
_DOLLARS: dict[str, Any] = {"type": float, "metavar": "DOLLARS"}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("suites", nargs="+", metavar="SUITE", help="bundled suites or folders, or one FILE.toml")
    add(
        "--agent",
        dest="agents",
        **_MANY,
        metavar="AGENT",
        help="noop, reference, builtin:PROVIDER:MODEL, claude-code[:MODEL], codex[:MODEL], "
        "gemini-cli[:MODEL] or command:FOLDER:PROVIDER:MODEL; +./FOLDER adds an MCP server",
    )
    add("--task", dest="tasks", **_MANY, metavar="ID", help="only these tasks")
    add("--runs", **_NUMBER, help="attempts a task (default: 1)")
    add("--out", type=Path, metavar="DIR", help="where to store the run (default: results/SUITE)")
    add("--budget", **_DOLLARS, help="begin nothing that could take the whole run past this")
    add("--dry-run", action="store_true", help="show the plan and the most that it can cost")

    add = parser.add_argument_group("how much at once").add_argument
    add("--jobs", **_NUMBER, help="engines (default: one a processor)")
    add("--agent-jobs", **_NUMBER, help=f"conversations in all (default: {AGENT_JOBS})")
    add(
        "--provider-jobs",
        action="append",
        metavar="[PROVIDER=]N",
        help=f"conversations with one provider (default: {PROVIDER_JOBS})",
    )
    add("--ray", metavar="ADDRESS", help="work on the Ray cluster at HOST:PORT, or at `auto`")

    group = parser.add_argument_group("what affects results")
    add = group.add_argument
    add("--seed", type=int, metavar="N", help="draw the checks' cases from this seed")
    add_price(group)
    add("--max-turns", **_NUMBER, help="for an attempt (default: 300)")
    add("--max-minutes", type=float, metavar="N", help="for an attempt (default: 480)")
    add("--cost-cap", **_DOLLARS, help="for an attempt (default: the task's own)")
    add("--output-tokens", **_NUMBER, help="for a turn (default: 64000)")
    add("--effort", choices=get_args(Effort), help="of the model's thinking (default: high)")
    add("--context-tokens", **_NUMBER, help="builtin's window, for a model that lists none")


def add_price(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--price",
        dest="prices",
        action="append",
        metavar="MODEL=IN,OUT",
        help="US dollars a million tokens, for a model with no known price (MODEL=0 if it is free)",
    )


def pairs(texts: list[str] | None) -> dict[str, str]:
    return {name: value for name, _, value in (text.rpartition("=") for text in texts or ())}


def request_from(args: argparse.Namespace) -> Request:
    given: dict[str, Any] = {name: getattr(args, name, None) for name in Request.model_fields}
    given = {name: value for name, value in given.items() if value is not None}
    stated: dict[str, Any] = {}
    if any(name.lower().endswith(".toml") for name in args.suites):
        if len(given.pop("suites")) > 1:
            raise InputError("give either suites or one TOML file, which can list several")
        stated = Request.read(Path(args.suites[0])).model_dump()
    for name in ("prices", "provider_jobs"):
        given[name] = stated.get(name, {}) | pairs(given.get(name))
    return parse_model(stated | given, Request, "the options")
