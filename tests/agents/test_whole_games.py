"""Every agent, with every tool, on a whole game."""

import json
import os
from pathlib import Path

import pytest

from playgrade.agents.agent import Ending
from playgrade.grading.grade import grade
from playgrade.tasks import load_task
from tests.agents.scripted_provider import KEY, read_file, say, shell, use, write_file
from tests.helpers import DOOR, HALL_SCRIPT, SOLVED_SCRIPT, processes_with

PROVIDERS = ("anthropic", "openai", "google", "xai", "openrouter", "compatible")
CLIS = ("claude-code", "codex", "gemini-cli")
BUILTIN = "builtin:compatible:m"
OWN = Path(__file__).with_name("own_programs")
MODELS = {
    "anthropic": "claude-sonnet-5-6",
    "openai": "gpt-6.3-astra",
    "google": "gemini-3.8-flash",
    "xai": "grok-4.7",
    "openrouter": "anthropic/claude-sonnet-5.6",
    "compatible": "qwen",
}
FIX_THE_DOOR = [
    lambda request: shell("cat hall.gd") if request.agent == "codex" else read_file("hall.gd"),
    write_file("hall.gd", HALL_SCRIPT + "\nfunc broken(:\n"),
    use("build"),
    write_file("hall.gd", SOLVED_SCRIPT),
    use("launch", {"window": True}),
    use("input", {"tap": ["Space"], "frames": 30}),
    use("screenshot"),
    say("The door opens."),
]


@pytest.fixture
def task():
    return load_task(DOOR)


@pytest.mark.parametrize("spec", [*(f"builtin:{p}:{MODELS[p]}" for p in PROVIDERS), *CLIS])
def test_it_reads_edits_builds_plays_sees_and_passes(converse, provider, task, engine, spec):
    work = converse(spec, FIX_THE_DOOR, price="0" if "compatible" in spec else None)

    assert (work.ending, work.usage.turns) == (Ending.FINISHED, 8), work.detail
    last = provider.requests[-1]
    seen = "\n".join(last.tool_results)
    assert HALL_SCRIPT.splitlines()[0] in seen
    assert f"res://hall.gd:{len(HALL_SCRIPT.splitlines()) + 2}: Parse Error" in seen
    assert "Frame 33 of res://hall.tscn" in seen
    assert last.pictures == 1
    assert work.submission.files == {"hall.gd": SOLVED_SCRIPT.encode()}
    assert not work.submission.deleted
    assert grade(task, work.submission, engine).passed

    steps = converse.steps()
    replies = [step for step in steps if step["source"] == "agent"]
    assert [step["step_id"] for step in steps] == list(range(1, len(steps) + 1))
    assert (len(replies), replies[-1]["message"]) == (8, "The door opens.")
    assert sum(step["metrics"]["cost_usd"] for step in replies) == pytest.approx(work.usage.cost)
    for step in replies[:-1]:
        answered = [result["source_call_id"] for result in step["observation"]["results"]]
        assert sorted(answered) == sorted(call["tool_call_id"] for call in step["tool_calls"])
    (picture,) = converse.folder.glob("pictures/*.png")
    assert f"pictures/{picture.name}" in json.dumps(steps)


@pytest.mark.parametrize("spec", [BUILTIN, *CLIS])
def test_a_shell_finds_nothing_and_leaves_nothing_running(converse, provider, task, spec):
    marker = f"left-running-{os.getpid()}"
    port = provider.url.rpartition(":")[2]
    looks = {
        "files": "find / -name checks.py -o -name mutants.toml -o -name reference -path '*door*' "
        "2>/dev/null | grep -v ^/opt/agent | wc -l",
        "history": "git log --all --oneline | wc -l",
        "changes": "git status --short | wc -l",
        # In two parts, or this very command would match.
        "key": f"cat /proc/*/{{environ,cmdline}} 2>/dev/null | grep -c '{KEY[:9]}[-]{KEY[10:]}'",
        "network": f"(exec 3<>/dev/tcp/127.0.0.1/{port}) 2>/dev/null && echo 1 || echo 0",
        "engine": "godot --version | cut -c1",
    }
    script = "".join(f"echo {name}=$({look})\n" for name, look in looks.items())
    linger = 'open("/tmp/up", "w"); import time; time.sleep(600)'
    script += f"setsid python3 -c '{linger}' {marker} >/dev/null 2>&1 &\n"
    script += "until [ -e /tmp/up ]; do sleep 0.05; done\n"
    running = []

    def finish(_):
        running.extend(processes_with(marker))
        return say()

    work = converse(spec, [write_file("look.sh", script), shell("bash look.sh"), finish], price="0")

    seen = provider.requests[-1].tool_results[-1]
    expected = {"files": 0, "history": 1, "changes": 1, "key": 0, "network": 0, "engine": 4}
    assert [
        name for name, count in expected.items() if f"{name}={count}\n" not in seen + "\n"
    ] == [], seen
    assert (work.ending, bool(running), processes_with(marker)) == (Ending.FINISHED, True, [])
    stored = [path.read_bytes() for path in converse.folder.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in content for content in [*stored, repr(work).encode()])


@pytest.mark.parametrize("spec", [BUILTIN, *CLIS])
def test_a_users_own_server_is_another_harness(converse, provider, spec):
    work = converse(f"{spec}+{OWN}/oracle", [use("ask", server="oracle"), say()], price="0")
    assert work.ending is Ending.FINISHED
    assert "the project has hall.gd" in provider.requests[-1].tool_results[-1]
    about = json.loads((converse.folder / "transcript.json").read_text())["agent"]
    assert "oracle=" in about["version"]


def test_a_users_own_agent_gets_the_model_and_the_tools(converse, provider, task, engine):
    work = converse(
        f"command:{OWN}/one-shot:compatible:m", [say(SOLVED_SCRIPT)], "Fix it.", price="1,1"
    )
    assert (work.ending, work.usage.turns) == (Ending.FINISHED, 1), work.logs
    assert provider.requests[0].prompt.startswith("Fix it.")
    assert "(so at the start too)" in work.logs["stdout.txt"]
    assert grade(task, work.submission, engine).passed


def test_the_shell_can_re_save_a_binary_asset(converse, provider):
    maker = (
        "extends SceneTree\nfunc _init():\n"
        '\tResourceSaver.save(Curve.new(), "res://curve.res")\n\tquit()\n'
    )
    draw = "python3 -c \"from PIL import Image; Image.new('RGBA', (8, 8), 'red').save('a.png')\""
    script = [
        write_file("make.gd", maker),
        shell(f"godot --headless -s make.gd && {draw} && rm make.gd"),
        use("look", {"path": "res://a.png"}),
        say(),
    ]
    work = converse(BUILTIN, script, price="0")
    assert set(work.submission.files) == {"curve.res", "a.png"}
    assert "8x8, shown at 256x256" in provider.requests[-1].tool_results[-1]
    assert provider.requests[-1].pictures == 1


def test_a_shell_that_is_brought_down_is_started_again(converse, provider):
    script = [
        shell("echo kept > a.txt; kill -9 $PPID"),
        shell("cat a.txt; yes | head -c 99999"),
        say(),
    ]
    assert converse(BUILTIN, script, price="0").ending is Ending.FINISHED
    down, again = provider.requests[-1].tool_results
    assert "the tool server exited" in down
    assert again.startswith("kept\n")
    assert "[cut: 80004 bytes]" in again
