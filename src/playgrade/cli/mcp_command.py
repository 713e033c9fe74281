"""Serve tools that build and play a project to an MCP client, on standard input and output."""

import argparse
import asyncio
import threading
from functools import partial
from pathlib import Path

from playgrade.agents.tools.project import Project
from playgrade.agents.tools.server import serve_tools
from playgrade.agents.tools.toolbox import game_tools
from playgrade.engines import engine_of
from playgrade.tasks.tree import scan_project


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="it is only ever read")


def execute(args: argparse.Namespace) -> int:
    files = partial(scan_project, args.project)
    engine = engine_of(files())  # a wrong path is said now, not at the first call
    with game_tools(Project(engine, files), threading.Event()) as tools:
        asyncio.run(serve_tools(tools))
    return 0
