"""`playgrade mcp`, driven by the protocol's own client."""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

from tests.helpers import SOLVED_SCRIPT, assert_one_line_error, hall_with

BEEP = """
func beep():
\tprint("beeping")
\tvar wave := AudioStreamWAV.new()
\tvar data := PackedByteArray()
\tfor i in 44100: data.append(int(60 * sin(TAU * 440 * i / 44100.0)) & 255)
\twave.data = data
\tvar speaker := AudioStreamPlayer.new()
\tspeaker.name = "Speaker"
\tspeaker.stream = wave
\tadd_child(speaker)
\tspeaker.play()
\treturn 7
func fail(): [null].front().oops()
"""


async def play(use, project):
    assert "res://unused.gd:3: Parse Error" in await use("build")
    assert "call launch first" in await use("step", fails=True)
    (project / "hall.gd").write_text(SOLVED_SCRIPT + BEEP)
    assert "Frame 0 of res://hall.tscn" in await use("launch")
    assert "frames" in await use("step", fails=True, frames=10**6)
    assert "no action or key" in await use("input", fails=True, hold=["Spaec!"])

    door = (await use("inspect", name="Door")).split()[0]
    root = door.rpartition("/")[0]
    await use("arrange", action="place", target=door, values="[12, 34]")
    assert "by frame: 1: (12, 34)" in await use("step", frames=5, watch=[door])
    assert "at (12, 34) z_index=0" in await use("inspect", path=door, properties=["z_index"])
    assert "returned 7" in await use("arrange", action="call", target=root, name="beep")
    await use("step", frames=36)
    heard = await use("sounds")
    assert "mostly 440 Hz" in heard
    assert heard.endswith(f"Playing now: {root}/Speaker")
    assert "res://hall.gd:" in await use("arrange", action="call", target=root, name="fail")
    assert "beeping" in await use("log")
    assert (await use("screenshot")).endswith("[image/png]")

    assert "CharacterBody2D < PhysicsBody2D" in await use("api", query="CharacterBody2D")
    inherited = await use("api", query="Sprite2D.queue_free")
    assert inherited.startswith("Node: func queue_free() -> void\nQueues")
    assert "CharacterBody3D: func move_and_slide() -> bool" in await use("api", query="move slide")


def test_a_developer_builds_and_plays_their_own_project(engine, tmp_path):
    project = hall_with(tmp_path / "hall", {"unused.gd": "extends Node\n\nvar x: int = nothing\n"})
    before = sorted(project.rglob("*"))

    async def connect():
        command = ["-m", "playgrade", "mcp", str(project)]
        server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
        async with Client(server) as client:

            async def use(tool, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert result.is_error == fails, result
                words, *pictures = result.content
                return words.text + "".join(f"[{picture.mime_type}]" for picture in pictures)

            assert len((await client.list_tools()).tools) == 11
            await play(use, project)

    asyncio.run(connect())
    assert sorted(project.rglob("*")) == before


def test_a_folder_with_no_project_is_refused_at_once(cli):
    assert_one_line_error(cli("mcp", "."), 2, "project.godot")
