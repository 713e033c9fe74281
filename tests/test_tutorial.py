"""docs/tutorial.md, run as it is written."""

import os
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image

from tests.authoring import PLUGIN

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"


def test_each_step_prints_what_the_page_says(engine, tmp_path):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTEST_ADDOPTS": " ".join(PLUGIN)}
    printed = ""
    for kind, block in re.findall(r"(?ms)^```(sh|text)\n(.*?)^```", TUTORIAL.read_text()):
        if kind == "sh":
            done = subprocess.run(
                ["bash", "-ec", block],
                cwd=tmp_path,
                env=environment,
                capture_output=True,
                text=True,
                timeout=900,
            )
            assert done.returncode == 0, block + done.stdout + done.stderr
            printed = " ".join((done.stdout + done.stderr).split())
        else:
            for line in block.splitlines():
                assert " ".join(line.split()) in printed
    assert Image.open(tmp_path / "dash.gif").n_frames > 5
    assert Image.open(tmp_path / "seen/screen.png").size == (3 * 320 + 16, 180)
    assert len(list(tmp_path.glob("results/first/attempts/*/dash/1/result.json"))) == 2
