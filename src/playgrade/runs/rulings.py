"""Ruling that a failed check could not read an attempt's result. The verdict itself stays."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from playgrade.errors import InputError
from playgrade.runs.attempt_folder import AttemptFolder
from playgrade.runs.result import Result, Ruling
from playgrade.support.atomic import write_whole
from playgrade.support.files import read_bytes
from playgrade.support.text import suggest
from playgrade.tasks.tree import digest

_MOST_EVIDENCE_BYTES = 64 << 20


def rule(
    folder: AttemptFolder, check: str, reviewer: str, reason: str, evidence: Sequence[Path]
) -> Result:
    if not (reviewer.strip() and reason.strip() and evidence):
        raise InputError("a ruling needs --reviewer, --reason and --evidence")
    contents = [(path.name, read_bytes(path, _MOST_EVIDENCE_BYTES)) for path in evidence]
    files = {f"rulings/{digest(content)[:8]}-{name}": content for name, content in contents}
    with folder.amending() as result:
        _require_open_to_a_ruling(result, check)
        for name, content in files.items():
            write_whole(folder.path / name, content)
        made = datetime.now(UTC)
        ruling = Ruling(check=check, reviewer=reviewer, reason=reason, evidence=[*files], made=made)
        return _keep(folder, result, [*result.rulings, ruling])


def withdraw(folder: AttemptFolder, check: str) -> Result:
    with folder.amending() as result:
        others = [ruling for ruling in result.rulings if ruling.check != check]
        if others == result.rulings:
            raise InputError(f"{folder.path} has no ruling on {check!r}")
        return _keep(folder, result, others)


def _require_open_to_a_ruling(result: Result, name: str) -> None:
    if result.outcome == "lost" or result.verdict is None:
        raise InputError(f"that attempt has no verdict to rule on ({result.reason})")
    if any(ruling.check == name for ruling in result.rulings):
        raise InputError(f"{name!r} has a ruling already; --withdraw it first")
    checks = result.verdict.checks
    failed = [check.name for check in checks if not check.passed]
    if name not in failed:
        hint = suggest(name, failed) if failed else "it failed none"
        raise InputError(f"that attempt did not fail a check named {name!r}; {hint}")
    # A game's first two checks are its gates, without which the others were never played.
    if len(checks) > 1 and not (checks[0].passed and checks[1].passed):
        raise InputError("a game that does not build or launch has no result to read")


def _keep(folder: AttemptFolder, result: Result, rulings: list[Ruling]) -> Result:
    assert result.verdict is not None
    ruled = {ruling.check for ruling in rulings}
    standing = [c for c in result.verdict.checks if not c.passed and c.name not in ruled]
    outcome, reason = ("failed", standing[0].reason) if standing else ("passed", "")
    result = result.model_copy(update={"rulings": rulings, "outcome": outcome, "reason": reason})
    folder.keep_result(result)
    return result
