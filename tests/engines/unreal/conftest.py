"""No test here runs Unreal Engine. Two stand-ins take the places of its build script and editor."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from playgrade.engines.unreal import gpu, install, project
from playgrade.engines.unreal.unreal import TEST_WORLD, Unreal
from playgrade.tasks.tree import scan_project

STAND_IN = Path(__file__).with_name("stand_in")
PRIVATE = Path(project.__file__).parent / "plugin/Source/PlaygradeProbe/Private"
FLAGS = (
    "-std=c++20 -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror "
    "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
)


@pytest.fixture(scope="session")
def hosted_core(tmp_path_factory):
    """As one unit, which compiles several times faster."""
    sources = [*sorted(PRIVATE.glob("core/*.cpp")), STAND_IN / "world.cpp"]
    program = tmp_path_factory.mktemp("core") / "world"
    done = subprocess.run(
        ["g++", *FLAGS.split(), f"-I{PRIVATE}", "-xc++", "-", "-o", program],
        input="".join(f'#include "{source}"\n' for source in sources),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return program


@pytest.fixture
def engine_folder(hosted_core, tmp_path, monkeypatch):
    folder = tmp_path / "UE/Engine"
    for name, source in (
        (install.EDITOR, hosted_core),
        (install.BUILD_SCRIPT, STAND_IN / "Build.sh"),
    ):
        (folder / name).parent.mkdir(parents=True)
        shutil.copy(source, folder / name)
    version = {"MajorVersion": 5, "MinorVersion": 6, "PatchVersion": 1, "Changelist": 42}
    (folder / "Build/Build.version").write_text(json.dumps(version))
    monkeypatch.setenv(install.VARIABLE, str(folder.parent))
    monkeypatch.setattr(gpu, "devices", lambda *_: [])
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path / "cache"))
    return folder


@pytest.fixture
def unreal(engine_folder):
    return Unreal(install.find_installation())


@pytest.fixture
def world():
    return scan_project(TEST_WORLD)
