"""From how the engine ended and what it printed, to a pass or a reason."""

import signal
from dataclasses import dataclass

from playgrade.driver.protocol import LoggedError
from playgrade.engines.engine import CheckOutcome
from playgrade.engines.godot import sealed
from playgrade.engines.godot.log import read_problems
from playgrade.sandbox import Breach, Finished, Limits
from playgrade.support.text import shorten

FRAMES = 600

_MAX_ERRORS = 8
_MAX_TEXT = 500


@dataclass(frozen=True)
class Rules:
    frames: int = FRAMES
    # Once there is a verdict, only a script error whose place starts with this overrules it.
    errors_count_in: str = ""


def judge(
    finished: Finished, limits: Limits, said: str | None, secret: str, rules: Rules
) -> CheckOutcome:
    """`said` is the check's own verdict: the secret for a pass, else its reason."""
    problems = read_problems(finished.stderr)
    within = "" if said is None else rules.errors_count_in
    counted = [problem for problem in problems if (problem.place or "").startswith(within)]
    problem = (
        _interruption(finished, limits)
        or _script_error(counted)
        or _verdict(said, secret, rules.frames)
    )
    if problem is None:
        return CheckOutcome(None)
    # An answer that listens to the log after a pass could put the secret in an error.
    reason, *errors = (
        shorten(str(text).replace(secret, "[secret]"), _MAX_TEXT) for text in (problem, *problems)
    )
    return CheckOutcome(reason, tuple(dict.fromkeys(errors))[:_MAX_ERRORS])


def unquote(quoted: str) -> str:
    try:
        return str(sealed.parse_json(quoted))
    except (ValueError, RecursionError):
        return quoted


def _interruption(finished: Finished, limits: Limits) -> str | None:
    if breach := sealed.breach_of(finished):
        return _describe(breach, limits)
    if finished.status == 128 + signal.SIGSYS:
        return "process limit: the answer started another process, and may start none"
    if sealed.was_tampered_with(finished.stderr):
        return "tampering: the answer reached into the check's code or variables"
    return sealed.crash_of(finished)


def _describe(breach: Breach, limits: Limits) -> str:
    return {
        Breach.CPU: f"time limit: over {limits.cpu_seconds:g} s of CPU time; an endless loop?",
        Breach.IDLE: f"time limit: the engine hung, blocked for over {limits.idle_seconds:g} s",
        Breach.MEMORY: f"memory limit: the answer asked for over {limits.memory_bytes >> 20} MiB",
        Breach.PROCESSES: f"process limit: the answer started {limits.processes} threads or so",
        Breach.OUTPUT: f"output limit: the answer printed over {limits.output_bytes >> 20} MiB",
        Breach.DISK: f"disk limit: the answer wrote over {limits.disk_bytes >> 20} MiB",
    }[breach]


def _script_error(problems: list[LoggedError]) -> str | None:
    return next((f"script error: {problem}" for problem in problems if problem.in_script), None)


def _verdict(said: str | None, secret: str, frames: int) -> str | None:
    if said is None:
        return (
            f"no verdict within {frames} frames: the answer quit the game, "
            "or something that the check awaited never finished"
        )
    return None if said == secret else said or "the check failed the answer without a reason"
