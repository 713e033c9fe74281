"""The note that `doctor` leaves once this back end has worked on this machine."""

import hashlib
import platform
from pathlib import Path

from playgrade.engines.unreal.builds import backend_digest
from playgrade.engines.unreal.install import Installation
from playgrade.support.cache import cache_folder


def proof_of(installation: Installation) -> Path:
    # Machines may share a cache.
    facts = repr((platform.node(), installation, backend_digest()))
    return cache_folder() / "unreal" / f"passed-{hashlib.sha256(facts.encode()).hexdigest()[:32]}"
