"""What the built-in agent adds to a turn, and its memory, over 300 turns with pictures.

Usage: python -m benchmarks.agent_turns [PROVIDER ...]

The scripted provider answers at once, and times the gap between its reply and the next request.
That holds the whole harness, and a tool that does next to nothing: it reads a file or shows one.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playgrade.agents.builtin.prompts import WRITE_NOTES
from tests.agents.scripted_provider import ScriptedProvider, Tokens, call, say
from tests.helpers import DOOR
from tests.runs.scripted_run import start

TURNS = 300
DRAW = (
    'seq 600 > text; python3 -c "from PIL import Image; '
    "Image.effect_mandelbrot((640, 360), (-2, -1, 1, 1), 99).save('a.png')\""
)


def measure(name: str) -> None:
    gaps, megabytes, sizes, replied = [], [], [], [0.0]

    def answer(request):
        gaps.append(request.arrived - replied[0])
        status = Path(f"/proc/{running.pid}/status").read_text()
        megabytes.append(int(status.partition("VmRSS:")[2].split()[0]) / 1024)
        sizes.append(sum(map(len, request.tool_results)) // 3 + 1500 * request.pictures + 3000)
        tokens = Tokens(sizes[-1])
        if WRITE_NOTES in request.prompt:
            reply = say("Notes.", tokens=tokens)
        elif len(gaps) == 1:
            reply = call("shell", {"command": DRAW}, tokens=tokens)
        else:
            tool, path = ("read_file", "text") if len(gaps) % 3 else ("look", "a.png")
            reply = call(tool, {"path": path}, tokens=tokens)
        replied[0] = time.monotonic()
        return reply

    with ScriptedProvider(answer) as provider, tempfile.TemporaryDirectory() as folder:
        provider.keeps_requests = False
        agent = ("--agent", f"builtin:{name}:m", "--price", "m=0", "--context-tokens", 200_000)
        with start("run", Path(DOOR).parent, *agent, cwd=folder, **provider.env) as running:
            said = running.stderr.read()
    assert len(gaps) == TURNS, said
    times = sorted(gaps[2:])
    memory = " ".join(f"{max(megabytes[at : at + 100]):.0f}" for at in range(0, TURNS, 100))
    print(
        f"{name:11} mean {statistics.mean(times) * 1000:.0f} ms a turn, "
        f"95th percentile {times[len(times) * 95 // 100] * 1000:.0f} ms; "
        f"at most {max(sizes):,} tokens; peak MB by hundred turns: {memory}"
    )


for provider_name in sys.argv[1:] or ["anthropic", "openai", "google", "compatible"]:
    measure(provider_name)
