"""Each measurement of the start and the reference, beside its threshold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playgrade.driver.reading import Measurement, Reading
from playgrade.errors import InputError
from playgrade.grading.games.checks import Check
from playgrade.grading.games.grade import Grader
from playgrade.tasks import Submission

# The least room to leave: of the gap from start to reference or, where there is none to divide,
# of the threshold itself.
_OF_THE_GAP = 0.1
_OF_THE_THRESHOLD = 0.05


@dataclass(frozen=True)
class Row:
    check: str
    place: str
    what: str
    bounds: str
    start: float | None  # None if the check did not get that far
    reference: float | None
    warning: str | None


def calibrate(grader: Grader, checks: Sequence[Check]) -> Iterator[Row]:
    if grader.task.reference is None:
        raise InputError(f"{grader.task.folder} has no reference")
    plays = []
    for submission in (Submission(), grader.task.reference):
        with grader.player(submission, stops_at_failure=False) as player:
            plays.append(grader.play(player, checks))
    for check, start, reference in zip(checks, *plays, strict=True):
        before, after = _by_place(start.measurements), _by_place(reference.measurements)
        for key, shown in (before | after).items():
            was, now = (side[key].reading if key in side else None for side in (before, after))
            yield Row(
                check.name,
                shown.place,
                shown.note or shown.reading.what,
                shown.reading.bounds,
                None if was is None else float(was.value),
                None if now is None else float(now.value),
                warning(was, now),
            )
        if not reference.result.passed:
            stopped = f"the reference stops: {reference.result.reason}"
            yield Row(check.name, "", "", "", None, None, stopped)


def warning(start: Reading | None, reference: Reading | None) -> str | None:
    if reference is None:
        return None
    if not reference:
        return "the reference fails"
    if reference.is_exact:
        return None
    gap = abs(start.value - reference.value) if start is not None and not start else None
    for name, reading in (("reference", reference), ("start", start)):
        if reading is not None and any(_is_close(reading, t, gap) for t in reading.thresholds):
            return f"too close to the {name}"
    return None


def _is_close(reading: Reading, threshold: float, gap: float | None) -> bool:
    room = _OF_THE_THRESHOLD * abs(threshold) if gap is None else _OF_THE_GAP * gap
    if len(reading.thresholds) == 2:  # a narrow band cannot leave more
        room = min(room, abs(reading.thresholds[1] - reading.thresholds[0]) / 5)
    # A huge gap need not be split evenly: twice or half the threshold is clear of it.
    room = min(room, abs(threshold) / 2)
    return abs(reading.value - threshold) < room or reading.value == threshold


def _by_place(measurements: Sequence[Measurement]) -> dict[tuple[str, int], Measurement]:
    """A line in a loop measures several times, so each is known by its line and its turn."""
    turns: Counter[str] = Counter()
    keyed = {}
    for measurement in measurements:
        turns[measurement.place] += 1
        keyed[measurement.place, turns[measurement.place]] = measurement
    return keyed
