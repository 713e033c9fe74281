"""Reading what the build tool and the engine print. Their exit statuses say little."""

import re

from playgrade.driver.protocol import LoggedError
from playgrade.support.text import shorten

_COMPILER = re.compile(
    r"(?P<file>[^:(]+)(?::(?P<line>\d+)(?::\d+)?|\((?P<other_line>\d+)(?:,\d+)?\) ?)"
    r": (?:fatal )?[Ee]rror(?::| (?=CS\d+:)) ?(?P<message>.+)"
)
_UNPLACED = re.compile(r"(?:(?:ld\.lld|clang\+*): error|ERROR): (.+)")
_ENTRY = re.compile(
    r"^(?:\[[^\]\n]{0,40}\]){0,2}(\w+): (?:(Error|Warning): )?(.*)((?:\n\t.*)*)", re.MULTILINE
)
_ENSURE = re.compile(r"(Ensure condition failed: .*)\[File:(.{1,1000}?)\] \[Line: (\d+)\]")
_ASSET = re.compile(r"\[AssetLog\] (.+?): (?:\[Compiler\] ?)?(.*)")
_MISSING = re.compile(r"While trying to load package (\S+), (a dependent .*? was not available)")
_FUNCTION = re.compile(r"\tFunction (/\S+?)(?::[0-9A-F]{4,})?\s*$", re.MULTILINE)
_SCRIPT_FAULTS = ("Accessed None", "Attempted to access", "Runaway loop", "Infinite script")
_CRASH = re.compile(
    r"(?:Assertion failed|Fatal error|Unhandled Exception): .*|Signal \d+ caught"
    r"|Incompatible or missing module: .*"
)


def build_errors(log: str) -> list[LoggedError]:
    """Those of Clang, the linker, the header tool and the C# build rules."""
    errors = []
    for line in map(str.strip, log.split("\n")):
        if found := _COMPILER.match(line):
            place = f"{_in_project(found['file'])}:{found['line'] or found['other_line']}"
            errors.append(LoggedError(found["message"], place, in_script=True))
        elif found := _UNPLACED.match(line):
            errors.append(LoggedError(found[1]))
    return list(dict.fromkeys(errors))


def game_errors(log: str) -> list[LoggedError]:
    """Each once, since the engine prints most of them twice."""
    entries = (_error(*entry) for entry in _ENTRY.findall(log))
    return list(dict.fromkeys(filter(None, entries)))


def crash_in(log: str) -> str | None:
    found = _CRASH.search(log)
    return shorten(found[0].strip(), 300) if found else None


def _error(category: str, level: str, text: str, stack: str) -> LoggedError | None:
    if ensure := _ENSURE.match(text):
        return LoggedError(ensure[1].strip(), f"{_in_project(ensure[2])}:{ensure[3]}", True)
    if missing := _MISSING.match(text):
        return LoggedError(missing[2], missing[1])
    if category == "LogScript" and level and text.startswith(_SCRIPT_FAULTS):
        function = _FUNCTION.search(stack)
        return LoggedError(text.strip(), function[1] if function else "a Blueprint", True)
    asset = _ASSET.match(text)
    if asset and (level == "Error" or asset[2].startswith("Failed to compile Material")):
        return LoggedError(asset[2].strip(), _in_project(asset[1]), category == "LogBlueprint")
    # The rest of an ensure's report, and the summary that repeats each error at the end.
    if level != "Error" or category in ("LogOutputDevice", "LogInit") or not text.strip():
        return None
    return LoggedError(f"{category}: {text.strip()}")


def _in_project(path: str) -> str:
    return re.sub(r"^[./]*/project/", "", path)
