"""The system folders that a sandbox sees, read-only."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

# Enough to run programs. The rest of /usr and /etc, where people keep projects and secrets
# (/usr/local, /usr/src), stays out.
_SYSTEM_PATHS = (
    "bin",
    "sbin",
    "lib",
    "lib64",
    "usr/bin",
    "usr/sbin",
    "usr/lib",
    "usr/lib64",
    "usr/libexec",
    "usr/share",
    "etc/alternatives",
    "etc/fonts",
    "etc/ld.so.cache",
)


@dataclass(frozen=True)
class Root:
    """An unpacked system tree or, by default, the host's own."""

    base: Path = Path("/")

    def parts(self) -> list[str]:
        """The paths, relative to `base`, that the sandbox gets."""
        return [part for part in _SYSTEM_PATHS if (self.base / part).exists()]

    def shows(self, folder: Path) -> bool:
        return _is_within_system_paths(self.base, folder)


@lru_cache(maxsize=256)
def _is_within_system_paths(base: Path, folder: Path) -> bool:
    parents = folder.resolve().parents
    return any((base / part).resolve() in parents for part in _SYSTEM_PATHS)
