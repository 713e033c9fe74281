"""Progress on standard error: a live bar on a terminal, plain lines anywhere else."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from playgrade.support.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 10


def say(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


class Activity:
    """A piece of work under way."""

    def __init__(self, title: str, total: float | None, bar: "Progress | None") -> None:
        self._total = total
        self._done = 0.0
        self._bar = bar
        self._last_spoke, self._last_said = time.monotonic(), ""
        if bar:
            self._row = bar.add_task(title, total=total, detail="")

    def advance(self, amount: float = 1) -> None:
        self._done += amount
        if self._bar:
            self._bar.advance(self._row, amount)
        elif self._total:
            self._now_and_then(f"{self._done / self._total:.0%}")

    def step(self, text: str) -> None:
        """Say which step has begun."""
        if self._bar:
            self.detail(text)
        else:
            say(f"  {text}")

    def detail(self, text: str) -> None:
        """Say what is happening now."""
        if self._bar:
            self._bar.update(self._row, detail=printable(text))
        else:
            self._now_and_then(text)

    def _now_and_then(self, text: str) -> None:
        if time.monotonic() - self._last_spoke > _SECONDS_BETWEEN_LINES and text != self._last_said:
            self._last_spoke, self._last_said = time.monotonic(), text
            say(f"  {text}")

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Take the bar off the screen, so that lines can be printed above it."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()


@contextmanager
def activity(title: str, total: float | None = None) -> Iterator[Activity]:
    if not sys.stderr.isatty():
        say(title)
        yield Activity(title, total, None)
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn(finished_text="✓"),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.fields[detail]}", markup=False, style="dim"),
        console=Console(stderr=True),
        redirect_stdout=False,
        transient=True,
    ) as bar:
        yield Activity(title, total, bar)
