"""A job as a bubblewrap command line."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

from playgrade.sandbox.job import HOME, Job, Limits
from playgrade.sandbox.user import without_privilege
from playgrade.support.cache import cache_folder
from playgrade.support.programs import find_program

# It holds the bundled suites' checks and references, wherever it is installed.
_PACKAGE = Path(__file__).resolve().parents[1]

ENVIRONMENT = {"PATH": "/usr/bin:/bin", "HOME": HOME, "LANG": "C.UTF-8", "TZ": "UTC"}
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"),
    *("--uid", "1000", "--gid", "1000", "--cap-drop", "ALL", "--hostname", "sandbox", "--clearenv"),
)
_SANDBOX_MAKING = ("--cap-add", "CAP_SYS_ADMIN", "--cap-add", "CAP_NET_ADMIN")
_LAYER_MAKING = ("CAP_SYS_ADMIN", "CAP_DAC_OVERRIDE", "CAP_SETPCAP")
# Not bubblewrap's own overlays, which come only with 0.11 and have no limit on their size.
# Another user's folders are made again in the layer, or the job could not write to them.
_LAYERS_SCRIPT = """
while [ "$1" != -- ]; do
    layer=/tmp/.layers/$#
    mkdir -p $layer/changes $layer/work
    [ -O "$1" ] && [ -G "$1" ] ||
        (cd "$1"; find . -type d -print0 2> /dev/null) | (cd $layer/changes; xargs -0 mkdir -p)
    mount -n -t overlay -o "userxattr,lowerdir=$1,upperdir=$layer/changes,workdir=$layer/work" \\
        layer "$1"
    shift
done
shift
cd "$PWD"
exec setpriv --inh-caps=-all --ambient-caps=-all --bounding-set=-all -- "$@"
"""


def command_line(job: Job, file_descriptors: Mapping[str, int], status_fd: int) -> list[str]:
    prefix, found_at = without_privilege([job.root.base, *(mount.source for mount in job.mounts)])
    line = [*prefix, find_program("bwrap"), *_ISOLATION, "--json-status-fd", str(status_fd)]
    if job.makes_sandboxes:
        line += _SANDBOX_MAKING
    layering = _layering(job)
    for capability in _LAYER_MAKING if layering else ():
        line += ["--cap-add", capability]
    for name, value in {**ENVIRONMENT, **job.env}.items():
        line += ["--setenv", name, value]
    line += ["--dev", "/dev", "--size", str(job.limits.disk_bytes), "--tmpfs", "/tmp"]
    line += ["--dir", HOME, *(["--proc", "/proc"] if job.procfs else [])]

    shown: dict[str, Path] = {}
    for part in job.root.parts():
        source = job.root.base / part
        if source.is_symlink():
            line += ["--symlink", str(source.readlink()), f"/{part}"]
        else:
            line += ["--ro-bind", str(found_at[job.root.base] / part), f"/{part}"]
            shown[f"/{part}"] = source
    for mount in job.mounts:
        bind = "--dev-bind" if mount.device else "--bind" if mount.writable else "--ro-bind"
        line += [bind, str(found_at[mount.source]), mount.target]
        shown[mount.target] = mount.source
    for target in to_blank_out(job, shown):
        line += ["--tmpfs", target, "--remount-ro", target]
    for target, descriptor in file_descriptors.items():
        line += ["--file", str(descriptor), target]

    line += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", job.cwd, "--"]
    return [*line, *layering, *kernel_limits(job.limits), *job.command]


def _layering(job: Job) -> list[str]:
    """A prefix that lays the disposable layers, and then gives up the right to."""
    targets = [mount.target for mount in job.mounts if mount.disposable]
    prefix = ["unshare", "--mount", "sh", "-ec", _LAYERS_SCRIPT, "layers", *targets, "--"]
    return prefix if targets else []


def to_blank_out(job: Job, shown: Mapping[str, Path]) -> Iterator[str]:
    secrets = {folder.resolve() for folder in (_PACKAGE, Path.home(), cache_folder(), *job.hidden)}
    for target, source in shown.items():
        source = source.resolve()
        inside = {secret for secret in secrets if source in secret.parents and secret.is_dir()}
        for secret in sorted(inside):
            if inside.isdisjoint(secret.parents):
                yield f"{target}/{secret.relative_to(source)}"


def kernel_cpu_limits(limits: Limits) -> tuple[int, int]:
    soft = math.ceil(limits.cpu_seconds) + 1
    return soft, soft + 1


def kernel_limits(limits: Limits) -> list[str]:
    """What holds even between two looks of the meter.

    Set inside the user namespace, the process limit counts this sandbox's processes alone.
    """
    soft, hard = kernel_cpu_limits(limits)
    return [
        "prlimit",
        "--core=0",
        f"--cpu={soft}:{hard}",
        f"--nproc={limits.processes}",
        f"--fsize={limits.file_bytes or limits.disk_bytes}",
        *([f"--data={limits.reserve_bytes}"] if limits.reserve_bytes else []),
        "--",
    ]
