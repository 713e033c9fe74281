"""What the verifier's image would download, taken from this machine."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tests.exchange.harbor.stand_in import CACHE


def verifier_installs(folder, engine, requirements):
    """Folders for a StandIn to show: the engine, and Python with those libraries and no other."""
    python = folder / "python"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", python], check=True)
    (libraries,) = python.glob("lib/*/site-packages")
    for source in set(_installed(requirements.splitlines())):
        subprocess.run(["cp", "-a", source, libraries], check=True)
    (python / "bin/python").unlink()
    (python / "bin/python").symlink_to(os.path.realpath(sys.executable))

    # A copy, since the sandbox links to its files.
    engines = folder / "cache/engines/godot"
    engines.mkdir(parents=True)
    (install,) = (home for home in engine.binary.parents if (home / "engine.json").exists())
    subprocess.run(["cp", "-a", "--reflink=auto", install, engines], check=True)
    (engines / "choice").write_text(install.name)
    shown = {"/opt/python": str(python), CACHE: str(folder / "cache")}
    return shown | {sys.base_prefix: sys.base_prefix}


def _installed(lines):
    for needed in map(Requirement, lines):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            found = metadata.distribution(needed.name)
            tops = {path.parts[0] for path in found.files} - {"..", "__pycache__"}
            yield from (Path(found.locate_file(top)) for top in tops)
            yield from _installed(found.requires or ())
