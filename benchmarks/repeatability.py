"""Play a project 20 times with the same input, half of them on a busy machine, and count digests.

python benchmarks/repeatability.py PROJECT ...
"""

import os
import random
import subprocess
import sys
from contextlib import ExitStack

import playgrade

PLAYS, FRAMES, FRAMES_A_PRESS = 20, 600, 20


def play(project: str, seed: int) -> tuple[str, ...]:
    """The digest after each press, so that a difference that later fades still shows."""
    dice = random.Random(0)
    with playgrade.play(project, seed=seed) as game:
        left_out = ("ui_", "toggle_", "mouse_capture_exit")
        actions = [action for action in game.actions if not action.startswith(left_out)]
        game.tap("Enter")
        digests = []
        for _ in range(FRAMES // FRAMES_A_PRESS):
            game.release()
            game.hold(*dice.sample(actions, 2))
            game.step(FRAMES_A_PRESS)
            digests.append(game.digest())
        return tuple(digests)


for project in sys.argv[1:]:
    traces = {play(project, 1) for _ in range(PLAYS // 2)}
    with ExitStack() as cleanup:
        for _ in os.sched_getaffinity(0):
            hog = cleanup.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            cleanup.callback(hog.kill)
        traces |= {play(project, 1) for _ in range(PLAYS // 2)}
    other = "the same" if play(project, 2) in traces else "another"
    print(f"{project}: {len(traces)} distinct in {PLAYS} plays; another seed gives {other}")
