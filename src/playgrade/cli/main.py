"""Choosing the command, and turning errors into one line and an exit status."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from playgrade.errors import InputError, PlaygradeError
from playgrade.support.progress import say
from playgrade.support.text import suggest
from playgrade.version import VERSION

# Only the chosen command's module is imported, which keeps --help instant.
_COMMANDS = {
    "run": "run agents on a suite and grade their work",
    "report": "show results as a table, JSON, CSV or a web site",
    "regrade": "grade a run's work again, after a check was fixed",
    "rule": "rule that a failed check could not read an attempt's result",
    "review": "attach a model's advisory opinion to failed attempts",
    "grade": "grade submissions",
    "list": "list the bundled suites, or a suite's tasks",
    "validate": "show that a suite's checks judge its example answers rightly",
    "replay": "make a picture or a film of a failed check",
    "task": "make a whole-game task from two commits, and work on its checks",
    "suite": "pick a version's tasks from a pool, and freeze it",
    "import": "make a suite from another benchmark's tasks",
    "export": "write a suite in another benchmark's format",
    "mcp": "serve the build and play tools to an editor or any other MCP client",
    "engine": "install and list engine builds",
    "cache": "show or clear what is kept to grade faster",
    "doctor": "check this machine, and name the fix for whatever is missing",
}
_OVERVIEW = """\
usage: playgrade COMMAND [--help] ...

Run AI coding agents on game-engine tasks and grade their work by playing it.

commands:
{commands}

To start, with no API key:
  playgrade run godot4-api --agent reference --agent noop

Exit status: 0 done, 1 something failed its checks, 2 wrong input,
3 the machine or a provider failed."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # data is UTF-8, whatever the locale
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (PlaygradeError, OSError) as error:
        say(f"playgrade: {error}")
        return 2 if isinstance(error, InputError) else 3
    except KeyboardInterrupt:
        say("playgrade: interrupted")
        return 128 + signal.SIGINT
    except Exception:
        # Python's own status, 1, would read as a submission that failed its checks.
        sys.excepthook(*sys.exc_info())
        return 3


def _dispatch(argv: list[str]) -> int:
    name, *rest = argv or ["--help"]
    if name in ("-h", "--help", "help"):
        commands = "\n".join(f"  {name:10}{summary}" for name, summary in _COMMANDS.items())
        print(_OVERVIEW.format(commands=commands))
        return 0
    if name == "--version":
        print(f"playgrade {VERSION}")
        return 0
    if name not in _COMMANDS:
        raise InputError(f"there is no command {name}; {suggest(name, _COMMANDS)}")
    if sys.platform != "linux":
        raise PlaygradeError("Playgrade needs Linux; on Windows, use WSL 2")
    command = import_module(f"playgrade.cli.{name}_command")
    parser = _Parser(prog=f"playgrade {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    return int(command.execute(parser.parse_intermixed_args(rest)))
