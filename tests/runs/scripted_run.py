"""A run whose scripted model answers by what it is asked, so any order gives the same results."""

import json
import os
import subprocess
import sys
import threading

from tests.agents.scripted_provider import read_file, say, write_file
from tests.helpers import RIGHT_SCORE, WRONG_SCORE

# What each model writes on its first try, and for its fix.
ANSWERS = {
    "good": (RIGHT_SCORE, RIGHT_SCORE),
    "mends": (WRONG_SCORE, RIGHT_SCORE),
    "bad": (WRONG_SCORE, WRONG_SCORE),
}
OPTIONS = [
    word
    for model in ANSWERS
    for word in ("--agent", f"builtin:compatible:{model}", "--price", f"{model}=1,1")
]
COMMAND = ["run", "godot4-api", "--task", "score-label", *OPTIONS]


def answer(request):
    script = ANSWERS[request.model]["failed its check" in request.prompt]
    steps = [write_file("score_label.gd", script), read_file("score_label.gd"), say()]
    return steps[len(request.tool_results)]


def scores(run):
    """All of a run's results that must not depend on what befell it."""
    found = {}
    for path in run.glob("attempts/*/*/*/result.json"):
        result = json.loads(path.read_text())
        tries = [(t["verdict"], t["conversation"]["usage"]["turns"]) for t in result["tries"]]
        found[str(path.relative_to(run))] = (result["outcome"], result["reason"], tries)
    return found


def start(*arguments, cwd, **env):
    return subprocess.Popen(
        [sys.executable, "-m", "playgrade", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in env.items()},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )


class Tripwire:
    """A script that is `answer`, and sets `tripped` at the request of that number."""

    def __init__(self, number, then=answer):
        self.tripped, self._left, self._then = threading.Event(), number, then

    def __call__(self, request):
        self._left -= 1
        if self._left > 0:
            return answer(request)
        self.tripped.set()
        return self._then(request)
