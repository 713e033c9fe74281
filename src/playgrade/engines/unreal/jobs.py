"""The engine's command lines, and the sandboxes that they run in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from playgrade.driver.protocol import FRAMES_PER_SECOND, Launch
from playgrade.engines.unreal.gpu import gpu_mounts
from playgrade.engines.unreal.install import BUILD_SCRIPT, EDITOR, Installation
from playgrade.errors import MachineError
from playgrade.sandbox import Finished, Job, Limits, Mount, Root
from playgrade.support.text import last_line

ENGINE, PROJECT = "/engine/Engine", "/project"
ENVIRONMENT = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "USER": "player",
    "XDG_CONFIG_HOME": "/tmp/home/.config",
}
# CPU seconds, over all its threads. A first start may have to compile the engine's own shaders.
START_UP_SECONDS = 4 * 3600
BUILD_LIMITS = Limits(
    cpu_seconds=24 * 3600,
    idle_seconds=300,
    wall_seconds=6 * 3600,
    memory_bytes=64 << 30,
    reserve_bytes=None,
    processes=8192,
    output_bytes=64 << 20,
    disk_bytes=64 << 30,
)
GAME_LIMITS = replace(
    BUILD_LIMITS, idle_seconds=120, wall_seconds=math.inf, memory_bytes=24 << 30, disk_bytes=8 << 30
)

_SYSTEM = Path(__file__).with_name("system")
_STARTED = "PLAYGRADE STARTED"
# The line to the probe moves to descriptor 3, and all that the engine prints goes to one stream.
_START = f'echo {_STARTED}; exec "$@" 3<&0 </dev/null >&2'
_WITH_SAVES = f"ln -sfnT /saves {PROJECT}/Saved; {_START}"
_EMPTY_LEVEL = "/Engine/Maps/Entry?game=/Script/Engine.GameModeBase"
# Or a picture would depend on those before it, and the interface on the machine's clock.
_STEADYING = "r.AntiAliasingMethod=0,r.MotionBlurQuality=0,Slate.UseFixedDeltaTime=1"


def engine_mounts(installation: Installation) -> list[Mount]:
    return [
        Mount(installation.folder, ENGINE, disposable=True),
        Mount(_SYSTEM / "shm", "/dev/shm", disposable=True),
        Mount(_SYSTEM / "passwd", "/etc/passwd"),
    ]


def build_command(project_file: str) -> list[str]:
    """By its type, the target is found in a project that has only Blueprints too."""
    target = ["Linux", "Development", "-TargetType=Editor", f"-Project={PROJECT}/{project_file}"]
    return [f"{ENGINE}/{BUILD_SCRIPT}", *target, "-NoEngineChanges", "-NoHotReload", "-NoUBA"]


def editor_command(installation: Installation, project_file: str, *arguments: str) -> list[str]:
    return [
        *(f"{ENGINE}/{EDITOR}", f"{PROJECT}/{project_file}", *arguments),
        *("-unattended", "-nopause", "-nosplash", "-stdout", "-FullStdOutLogOutput"),
        # By default, derived data goes to a server, which would end with the sandbox.
        f"-ddc={'Installed' * installation.is_prebuilt}NoZenLocalFallback",
        f"-LocalDataCachePath={PROJECT}/DerivedDataCache",
    ]


def require_started(finished: Finished) -> None:
    """Until then nothing of the project has run, so a failure is the machine's."""
    if _STARTED not in finished.stdout:
        raise MachineError(
            f"the sandbox for Unreal Engine did not start ({last_line(finished.stderr)}); "
            "its disposable layer needs Linux 5.11 or later, and util-linux's mount"
        )


@dataclass(frozen=True)
class Jobs:
    """For one project on one installation."""

    installation: Installation
    project_file: str
    folder: Path
    hidden: Sequence[Path] = ()

    def compile_code(self) -> Job:
        return self._job(_START, build_command(self.project_file))

    def compile_blueprints(self) -> Job:
        arguments = ["-run=CompileAllBlueprints", "-nullrhi", "-nosound"]
        return self._job(_START, editor_command(self.installation, self.project_file, *arguments))

    def game(self, launch: Launch, keeps_writes: bool = False) -> Job:
        """Unless it `keeps_writes`, nothing outlasts it but its saved data."""
        drawing = ["-RenderOffScreen", "-windowed", "-ForceRes", "-ResX=1280", "-ResY=720"]
        arguments = [
            *([] if launch.scene else [_EMPTY_LEVEL]),
            *("-game", "-abslog=/tmp/game.log", "-nothreadtimeout", "-NoTextureStreaming"),
            *(drawing if launch.window else ["-nullrhi"]),
            *("-UseFixedTimeStep", f"-FPS={FRAMES_PER_SECOND}", "-FixedSeed"),
            *("-DeterministicAudio", f"-dpcvars={_STEADYING}"),
            *("-PlaygradeChannel=3", f"-PlaygradeSeed={launch.seed % (2**31 - 1)}"),
        ]
        command = editor_command(self.installation, self.project_file, *arguments)
        job = self._job(_WITH_SAVES, command, keeps_writes)
        more = [Mount(launch.saves, "/saves", writable=True), *gpu_mounts() * launch.window]
        limits = replace(GAME_LIMITS, cpu_seconds=START_UP_SECONDS + launch.cpu_seconds)
        if keeps_writes:
            limits = replace(limits, disk_bytes=BUILD_LIMITS.disk_bytes)
        return replace(job, mounts=[*job.mounts, *more], limits=limits)

    def _job(self, script: str, command: Sequence[str], keeps_writes: bool = True) -> Job:
        project = Mount(self.folder, PROJECT, writable=keeps_writes, disposable=not keeps_writes)
        return Job(
            ["sh", "-c", script, "start", *command],
            Root(),
            BUILD_LIMITS,
            mounts=[*engine_mounts(self.installation), project],
            hidden=self.hidden,
            env=ENVIRONMENT,
            procfs=True,  # the engine finds its own files through it
        )
