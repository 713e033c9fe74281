"""Godot, as the rest of Playgrade reaches it."""

from collections.abc import Iterator

from playgrade.engines.findings import Finding, TryOut
from playgrade.engines.godot import sources
from playgrade.engines.godot.choice import current_godot as open_engine
from playgrade.engines.godot.choice import portable_choice


def examine(has_sandbox: bool, try_out: TryOut) -> Iterator[Finding]:
    from playgrade.engines.godot import examination  # slow to import

    return examination.examine(has_sandbox, try_out)


__all__ = ["examine", "open_engine", "portable_choice", "sources"]
