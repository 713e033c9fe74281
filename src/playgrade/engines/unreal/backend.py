"""Unreal Engine, as the rest of Playgrade reaches it."""

from playgrade.engines.unreal import sources
from playgrade.engines.unreal.examination import examine
from playgrade.engines.unreal.install import find_installation
from playgrade.engines.unreal.proof import proof_of
from playgrade.engines.unreal.unreal import Unreal
from playgrade.errors import MachineError


def open_engine() -> Unreal:
    """Or a fault in our plugin could be scored as a model's failure."""
    installation = find_installation()
    if not proof_of(installation).exists():
        raise MachineError(
            f"Playgrade has not yet been shown to work with Unreal Engine {installation.version} "
            "on this machine; run: playgrade doctor --engine unreal"
        )
    return Unreal(installation)


def portable_choice() -> dict[str, str]:
    """Each machine names its own installation."""
    return {}


__all__ = ["examine", "open_engine", "portable_choice", "sources"]
