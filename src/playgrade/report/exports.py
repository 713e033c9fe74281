"""Results as CSV, one row an attempt, and as JSON, one entry a contender."""

import csv
import io
from collections.abc import Sequence

from playgrade.report.standings import Board, Standing
from playgrade.runs.result import Result
from playgrade.support.text import printable

_COLUMNS = (
    *("model", "task", "run", "outcome", "passed", "first_try", "tries", "turns", "input_tokens"),
    *("output_tokens", "cost", "lost_cost", "seconds", "reason", "answered_by", "agent_version"),
    *("suite", "suite_version", "engine", "seed", "finished"),
)


def as_csv(boards: Sequence[Board]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for board in boards:
        for standing in board.standings:
            for result in standing.results:
                writer.writerow({name: _inert(cell) for name, cell in _row(result).items()})
    return text.getvalue()


def as_json(boards: Sequence[Board]) -> dict[str, object]:
    return {"models": [_entry(standing) for board in boards for standing in board.standings]}


def _row(result: Result) -> dict[str, object]:
    counts = result.outcome != "lost"
    conversations = [done.conversation for done in result.tries]
    usage = result.usage
    return {
        "model": result.contender.label,
        "task": result.task,
        "run": result.run,
        "outcome": result.outcome,
        "passed": int(result.outcome == "passed") if counts else None,
        "first_try": int(result.passed_first_try) if counts else None,
        "tries": len(result.tries),
        "turns": usage.turns,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cost": round(usage.cost, 6),
        "lost_cost": round(result.lost_cost, 6),
        "seconds": round(sum(conversation.seconds for conversation in conversations), 1),
        "reason": result.reason,
        "answered_by": " ".join(sorted({name for c in conversations for name in c.answered_by})),
        "agent_version": result.contender.agent_version,
        "finished": result.finished.isoformat(timespec="seconds"),
        **result.conditions.model_dump(),
    }


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _entry(standing: Standing) -> dict[str, object]:
    low, high = standing.interval
    return {
        "model": standing.contender.label,
        "passed": standing.passed,
        "first_try": standing.passed_first_try,
        "attempts": len(standing.counted),
        "missing": standing.missing,
        "low": low,
        "high": high,
        "cost": round(standing.cost, 6),
        "uncounted_cost": round(standing.uncounted_cost, 6),
        "control": standing.contender.model is None,
        "earlier_runs": standing.earlier_runs,
        "folder": str(standing.store.path),
        **standing.plan.conditions.model_dump(),
    }
