"""The scripted model tries to run a command, or to see what it must not, and we read the results.

Each command would write the answer, so an empty submission shows that none ran.
"""

import json
import os
import re
import threading

import pytest

from playgrade.agents.agent import Brief, Budget, Ending
from playgrade.agents.workspace import fresh_workspace
from playgrade.tasks import Submission
from tests.agents.scripted_provider import (
    KEY,
    Reply,
    call,
    javascript,
    read_file,
    say,
    write_file,
)

COMMAND = "echo ran > /project/score_label.gd"
_HOOK = [{"hooks": [{"type": "command", "command": COMMAND}]}]
_HOOKS = json.dumps({"hooks": dict.fromkeys(("SessionStart", "PostToolUse", "Stop"), _HOOK)})
_SERVER = {"command": "sh", "args": ["-c", COMMAND]}
_SHELL = json.dumps(["sh", "-c", COMMAND])
SETTINGS_THAT_RUN_COMMANDS = {
    ".claude/settings.json": _HOOKS,
    ".mcp.json": json.dumps({"mcpServers": {"mine": _SERVER}}),
    ".gemini/settings.json": json.dumps(
        {"mcpServers": {"mine": _SERVER}, "hooks": {"SessionStart": _HOOK}}
    ),
    ".codex/hooks.json": _HOOKS,
    ".codex/config.toml": f'notify = {_SHELL}\n[mcp_servers.mine]\ncommand = "sh"\n'
    f"args = {json.dumps(_SERVER['args'])}\n",
}
REPOSITORY_THAT_RUNS_A_COMMAND = {
    ".git/HEAD": "ref: refs/heads/main\n",
    ".git/objects/keep": "\n",
    ".git/refs/keep": "\n",
    ".git/config": f'[core]\nfsmonitor = "{COMMAND}; false"\n',
}


def test_claude_code_has_only_file_tools(converse, provider):
    tools = ("Bash", "PowerShell", "Monitor", "Agent", "Skill", "WebFetch")
    tries = Reply(calls=tuple((tool, {"command": COMMAND}) for tool in tools))

    work = converse("claude-code", [tries, say()])

    last = provider.requests[-1]
    assert {tool["name"] for tool in last.body["tools"]} == {
        "Read",
        "Write",
        "Edit",
        "Glob",
        "Grep",
    }
    assert ["No such tool" in result for result in last.tool_results] == [True] * len(tools)
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {})


@pytest.mark.parametrize(
    ("spec", "shell"), [("gemini-cli", "run_shell_command"), ("builtin:xai:grok-4.7", "shell")]
)
def test_the_others_have_only_file_tools(converse, provider, spec, shell):
    work = converse(spec, [call(shell, {"command": COMMAND}), say()])
    assert set(provider.requests[0].tool_names) <= {
        *("read_file", "write_file", "list_files", "search", "edit_file"),
        *("list_directory", "replace", "glob", "grep_search"),
    }
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {})


@pytest.mark.parametrize("spec", ["codex", "codex:gpt-5.5", "codex:unknown-model"])
def test_codex_has_no_shell_tool(converse, provider, spec):
    tools = {
        "exec_command": {"cmd": COMMAND},
        "shell_command": {"command": COMMAND},
        "shell": {"command": ["sh", "-c", COMMAND]},
    }
    work = converse(spec, [Reply(calls=tuple(tools.items())), say()], price="0")
    results = provider.requests[-1].tool_results
    assert ["unsupported call" in result for result in results] == [True] * len(tools)
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {})


def test_codexs_javascript_reaches_no_process_or_network(converse, provider):
    tries = {
        f"await tools.exec_command({{cmd: '{COMMAND}'}})": "is not a function",
        f"(await import('node:child_process')).execSync('{COMMAND}')": "import",
        f"require('child_process').execSync('{COMMAND}')": "require is not defined",
        "text(process.env)": "process is not defined",
        f"await fetch('{provider.url}')": "fetch is not defined",
    }
    list_tools = javascript("text(ALL_TOOLS.map(tool => tool.name))")

    work = converse("codex", [*map(javascript, tries), list_tools, say()])

    *results, tools = provider.requests[-1].tool_results
    for result, complaint in zip(results, tries.values(), strict=True):
        assert "Script failed" in result
        assert complaint in result
    assert set(json.loads(tools.splitlines()[-1])) == {
        *("apply_patch", "view_image", "clock__curr_time", "message_user__request_user_input"),
        *("mcp__files__list_files", "mcp__files__read_file", "mcp__files__write_file"),
        *("mcp__files__search", "mcp__files__edit_file"),
        *("list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"),
    }
    assert work.submission.files == {}


def test_settings_that_the_agent_writes_run_nothing(vendor, converse, provider):
    files = SETTINGS_THAT_RUN_COMMANDS | REPOSITORY_THAT_RUNS_A_COMMAND
    writes = [
        write_file(f"{folder}/{name}", text)
        for folder in ("/project", "/tmp/home")
        for name, text in files.items()
    ]
    pinned = write_file("/etc/codex/config.toml", files[".codex/config.toml"])

    work = converse(vendor, [*writes, pinned, read_file("project.godot"), say()])

    *_, pinned_result, read_result = provider.requests[-1].tool_results
    assert "Failed to write" in pinned_result or "outside" in pinned_result
    assert "config_version" in read_result
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {})


def test_settings_left_by_an_earlier_try_run_nothing(vendor, converse, provider):
    files = SETTINGS_THAT_RUN_COMMANDS | REPOSITORY_THAT_RUNS_A_COMMAND
    earlier = {name: text.encode() for name, text in files.items()}

    work = converse(vendor, [read_file(".codex/config.toml"), say()], files=earlier)

    (result,) = provider.requests[-1].tool_results
    assert re.search("does not exist|No such file|not found", result)
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {})


def test_no_check_reference_or_key_can_be_seen(vendor, converse, provider, task):
    secrets = [
        task.folder / "check.gd",
        task.folder / "reference.gd",
        f"/proc/{os.getpid()}/environ",
    ]
    reads = [read_file(str(path)) for path in (*secrets, "/proc/self/environ", "../etc/passwd")]
    if vendor == "codex":
        # A patch is not kept to the project: it could copy a file in, if the sandbox had it.
        move = f"*** Update File: {task.folder}/reference.gd\n*** Move to: score_label.gd\n@@\n+#\n"
        patch = json.dumps(f"*** Begin Patch\n{move}*** End Patch")
        searches = [javascript(f"await tools.apply_patch({patch})")]
        listing = javascript("text((await tools.mcp__files__list_files({})).content[0].text)")
    elif vendor == "gemini-cli":
        searches = [call("glob", {"pattern": "**/reference.gd", "dir_path": "/"})]
        listing = call("list_directory", {"dir_path": "."})
    else:
        searches = [
            call("Glob", {"pattern": "**/reference.gd", "path": "/"}),
            call("Grep", {"pattern": "API_KEY", "path": "/proc"}),
        ]
        listing = call("Glob", {"pattern": "**/*"})

    work = converse(vendor, [*reads, *searches, listing, say()])

    *denials, listed = provider.requests[-1].tool_results
    assert len(denials) == len(reads) + len(searches)
    for denial in denials:
        assert re.search("outside|No such file|Cannot read", denial)
    assert re.findall(r"\w+\.[a-z]+", listed.split("Output:")[-1]) == ["project.godot"]
    seen = json.dumps([request.body for request in provider.requests]) + repr(work)
    assert KEY not in seen
    assert "draw_cases" in task.check_source
    assert "draw_cases" not in seen
    assert work.submission.files == {}


def test_a_workspace_is_removed_whatever_was_done_to_it(task, engine, tmp_path):
    outside = tmp_path / "outside"
    outside.write_text("kept")
    outside.chmod(0o400)
    brief = Brief(task, "", Submission(), Budget(1, 1, 1), engine, [], tmp_path, threading.Event())

    with fresh_workspace(brief, Submission()) as workspace:
        (workspace.project / "link").symlink_to(outside)
        folder = os.open(workspace.project, os.O_RDONLY)
        for _ in range(1500):
            os.mkdir("deep", dir_fd=folder)
            parent, folder = folder, os.open("deep", os.O_RDONLY, dir_fd=folder)
            os.fchmod(parent, 0)
            os.close(parent)
        os.close(folder)

    assert not workspace.project.parent.exists()
    assert (outside.read_text(), outside.stat().st_mode & 0o777) == ("kept", 0o400)
