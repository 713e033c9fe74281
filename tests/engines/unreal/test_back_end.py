"""Building and launching in the real sandbox, with stand-ins for the engine's two programs."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from playgrade import sandbox
from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.protocol import BuildError, GameEnded, Launch
from playgrade.driver.readers.words import holds_text
from playgrade.driver.session import Session
from playgrade.engines.unreal import connection, gpu, install, jobs
from playgrade.errors import MachineError
from playgrade.sandbox import Job

PLAYER = "Source/TrialWorld/TrialPlayer.cpp"


def play(build):
    return Game(Session(build, 1, window=True), replay_in_window)


def test_the_command_lines(tmp_path):
    (tmp_path / "Build").mkdir()
    made = jobs.Jobs(install.Installation(tmp_path, "5.6.1-0"), "My Game.uproject", tmp_path)
    assert made.compile_code().command[4:9] == [
        "/engine/Engine/Build/BatchFiles/Linux/Build.sh",
        *("Linux", "Development", "-TargetType=Editor", "-Project=/project/My Game.uproject"),
    ]
    assert {"-run=CompileAllBlueprints", "-nullrhi", "-ddc=NoZenLocalFallback"} <= {
        *made.compile_blueprints().command
    }
    (tmp_path / "Build/InstalledBuild.txt").touch()
    drawn = made.game(Launch(2**31 + 6, True, tmp_path, 10)).command
    editor = "/engine/Engine/Binaries/Linux/UnrealEditor"
    assert drawn[4:7] == [editor, "/project/My Game.uproject", "-game"]
    assert {"-RenderOffScreen", "-UseFixedTimeStep", "-FPS=60", "-PlaygradeSeed=7"} <= {*drawn}
    assert "-ddc=InstalledNoZenLocalFallback" in drawn and "-nullrhi" not in drawn
    bare = made.game(Launch(1, False, tmp_path, 10, scene=False)).command
    assert bare[6].startswith("/Engine/Maps/Entry") and "-nullrhi" in bare


def test_only_the_devices_that_draw_are_passed(tmp_path):
    assert gpu.gpu_mounts(tmp_path) == []
    for name in ("dev/dri/card0", "dev/dri/renderD128", "dev/nvidia0", "dev/sda", "etc/vulkan/a"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert [(mount.target, mount.device) for mount in gpu.gpu_mounts(tmp_path)] == [
        ("/dev/dri/renderD128", True),
        ("/dev/nvidia0", True),
        ("/etc/vulkan", False),
    ]


@pytest.mark.parametrize(
    ("version", "cause"),
    [
        (json.dumps({"MajorVersion": 5, "MinorVersion": 3, "PatchVersion": 2}), "Engine 5.3;"),
        (json.dumps({"MajorVersion": 5, "MinorVersion": 8, "PatchVersion": 0}), "Engine 5.8;"),
        (
            json.dumps({"MajorVersion": 5, "MinorVersion": 4, "PatchVersion": 0}),
            "no Binaries/Linux",
        ),
        ("{", "malformed JSON"),
    ],
)
def test_an_engine_that_cannot_be_used_gets_its_cause(tmp_path, monkeypatch, version, cause):
    (tmp_path / "Build").mkdir()
    (tmp_path / "Build/Build.version").write_text(version)
    monkeypatch.setenv(install.VARIABLE, str(tmp_path))
    with pytest.raises(MachineError, match=cause):
        install.find_installation()


def test_the_container_mode_is_refused(monkeypatch):
    monkeypatch.setenv("PLAYGRADE_SANDBOX", "container")
    with pytest.raises(MachineError, match="only under bubblewrap"):
        install.find_installation()


def test_a_build_has_our_probe_and_nothing_generated(unreal, world, engine_folder):
    planted = {
        "Binaries/sprints": b"",
        "Saved": b"",
        "Plugins/Kit/Kit.uplugin": b"{}",
        "Plugins/Kit/Binaries/Linux/kit.so": b"",
        "Plugins/PlaygradeProbe/Source/forged.cpp": b"",
        "Plugins/Other/PlaygradeProbe.uplugin": b"{}",
        "Content/Saved/Map.umap": b"",
    }
    with unreal.prepare(world | planted, None) as build:
        kept = {name for name in planted if (build.jobs.folder / name).exists()}
        assert kept == {"Plugins/Kit/Kit.uplugin", "Content/Saved/Map.umap"}
        assert (build.jobs.folder / "Plugins/PlaygradeProbe/PlaygradeProbe.uplugin").is_file()
        with play(build):
            assert not (build.jobs.folder / "Intermediate/shaders").exists()
    assert not (engine_folder / "Build/written-by-the-build").exists()


def test_with_a_gpu_the_first_levels_shaders_stay_in_the_build(unreal, world, monkeypatch):
    monkeypatch.setattr(gpu, "devices", lambda *_: [Path("/dev/zero")])
    with unreal.prepare(world, None) as build, play(build) as game:
        assert (build.jobs.folder / "Intermediate/shaders").exists()
        assert holds_text(game, "Starts: 1")


def test_a_submission_goes_on_from_the_starts_build_and_leaves_it_alone(unreal, world):
    start = world | {"Source/Old.cpp": b"LeftShift"}
    with unreal.prepare(world | {PLAYER: b"edited"}, start) as build:
        assert (build.jobs.folder / "Intermediate/changed").read_text() == f"{PLAYER}\n"
        assert not (build.jobs.folder / "Binaries/sprints").exists()
    with unreal.prepare(start, start) as build:
        assert (build.jobs.folder / "Binaries/sprints").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {"Config/build.sh": b"echo '/project/Source/A.cpp:4:1: error: no type'; exit 6"},
            r"does not compile: no type \(Source/A.cpp:4\)",
        ),
        ({"Config/build.sh": b"echo 'Result: Failed (RulesError)'; exit 8"}, "RulesError"),
        ({"Config/build.sh": b"while :; do :; done"}, "the build passed its limit on cpu"),
        ({"Config/build.sh": b"rmdir Plugins/*/Binaries"}, "PlaygradeProbe plugin was not built"),
        ({"Config/blueprints.log": b"Signal 11 caught."}, "the editor crashes"),
        ({"Content/A.uasset": b"version https://git-lfs.github.com/spec/v1\n"}, "Git LFS pointer"),
        ({"Other.uproject": b"{}"}, "needs one .uproject file, and this has 2"),
        ({"Plugins": b""}, "Plugins.* is both a file and a folder"),
    ],
)
def test_a_project_that_cannot_be_built_gets_its_cause(unreal, world, monkeypatch, files, cause):
    if "limit" in cause:
        monkeypatch.setattr(jobs, "BUILD_LIMITS", replace(jobs.BUILD_LIMITS, cpu_seconds=0.2))
    with pytest.raises(BuildError, match=cause), unreal.prepare(world | files, None):
        pass


def test_broken_blueprints_and_assets_are_listed(unreal, world):
    log = "".join(
        f"LogBlueprint: Error: [AssetLog] {folder}/Content/BP.uasset: [Compiler] No pin\n"
        for folder in ("/project", "/engine/Engine")
    )
    assets = ["Content/Fine.uasset", "Content/Broken.uasset", "Plugins/Kit/Content/Broken.umap"]
    files = {"Config/blueprints.log": log.encode(), **dict.fromkeys(assets, b"")}
    with unreal.prepare(world | files, None) as build:
        assert list(map(str, build.load_failures())) == [
            "No pin (Content/BP.uasset)",
            *(f"it does not load ({name})" for name in assets[1:]),
        ]


@pytest.mark.parametrize(
    ("key", "cause"),
    [("F3", "crash: .* status 134"), ("F4", "hung, or passed its limit"), ("F5", "hung, blocked")],
)
def test_a_crash_or_a_hang_ends_the_game(unreal, world, monkeypatch, key, cause):
    if key == "F4":
        monkeypatch.setattr(connection, "PATIENCE", 0.3)
    if key == "F5":
        monkeypatch.setattr(jobs, "GAME_LIMITS", replace(jobs.GAME_LIMITS, idle_seconds=0.5))
    with (
        unreal.prepare(world, None) as build,
        pytest.raises(GameEnded, match=cause),
        play(build) as game,
    ):
        game.tap(key)


def test_a_game_that_never_starts_is_blamed_only_if_ours_still_does(unreal, world, engine_folder):
    fault = b"LogVulkanRHI: Fatal error: no device"
    with unreal.prepare(world | {"Config/fault.log": fault}, None) as build:
        with pytest.raises(GameEnded, match="crash: Fatal error: no device"), play(build):
            pass
        (engine_folder / "fault.log").write_bytes(fault)
        with pytest.raises(MachineError, match="no longer starts here"), play(build):
            pass


def test_an_agents_shell_can_use_the_engine_but_not_change_it(unreal, engine_folder):
    bench = unreal.workbench
    script = f"touch {jobs.ENGINE}/Build/mine /dev/shm/mine; test -x {jobs.ENGINE}/{install.EDITOR}"
    job = Job(["sh", "-ec", f"{script}; id -un"], unreal.root, mounts=bench.mounts, env=bench.env)
    assert sandbox.run(job).stdout == "player\n"
    assert not (engine_folder / "Build/mine").exists()
    assert "-run=pythonscript" in bench.guide and "Intermediate/" in bench.generated


def test_the_reference_is_read_from_the_installations_headers(unreal, engine_folder):
    header = Path(engine_folder, "Source/Runtime/Toys/Public/Toys.h")
    header.parent.mkdir(parents=True)
    header.write_text(
        "class AKite;\nclass TOYS_API AToy\n{\n\t/** Winds it up. */\n\tvoid Wind(int Turns);\n\n"
        "\t// See Wind().\n\tint Age;\n};\n\nclass AKite : public AToy\n{\n\tvoid Fly();\n};\n"
    )
    assert unreal.describe_api("Kite").endswith("Toys.h\nclass AKite : public AToy\n{\nvoid Fly();")
    inherited = unreal.describe_api("AKite::Wind")
    assert inherited.startswith("AToy:") and "Winds it up" in inherited and "Age" not in inherited
    assert unreal.describe_api("AKite.Sink") == "AKite has no Sink"
    assert unreal.describe_api("toy") == "AToy"
