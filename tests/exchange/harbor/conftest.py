import os
import subprocess
import sys

import pytest

from playgrade.support.cache import install_once

# Harbor asks for Python 3.12 and many libraries. Its formats need neither.
_PINS = ("harbor==0.26.0", "pathspec==1.1.1", "shortuuid==1.0.13", "toml==0.10.2")
_AS_IN_3_12 = "import typing, typing_extensions; typing.override = typing_extensions.override\n"


@pytest.fixture(scope="session")
def with_harbor(request):
    """Run Python code that can import Harbor's task loader and trajectory validator."""

    def fill(folder):
        options = ["--no-deps", "--no-compile", "--ignore-requires-python", "--target", folder]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, *_PINS], check=True)

    folder = install_once(request.config.cache.mkdir("harbor") / "+".join(_PINS), fill)

    def run(code, *arguments):
        return subprocess.run(
            [sys.executable, "-c", _AS_IN_3_12 + code, *arguments],
            env={"PATH": os.defpath, "PYTHONPATH": folder, "HARBOR_TELEMETRY": "0"},
            capture_output=True,
            text=True,
        )

    return run
