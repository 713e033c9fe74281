"""The C library that is loaded into the engine's process, compiled on first use."""

import platform
from functools import cache
from pathlib import Path

from playgrade.support.cache import cache_folder, digest_of_sources, install_once
from playgrade.support.programs import run_program

_FOLDER = Path(__file__).parent


@cache
def preload_library() -> bytes:
    def compile_into(folder: Path) -> None:
        units = [str(source) for source in sorted(_FOLDER.glob("*.c"))]
        command = ["cc", "-O2", "-shared", "-fPIC", "-o", str(folder / "preload.so"), *units]
        run_program(command, "compile the preload library (it needs gcc and libc6-dev)")

    folder = cache_folder() / "preload" / f"{platform.machine()}-{digest_of_sources(_FOLDER)}"
    return (install_once(folder, compile_into) / "preload.so").read_bytes()
