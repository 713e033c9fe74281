"""A stand-in for a container, where there is no container engine. It needs root, or sudo.

A command runs as root in a chroot, with Docker's default capabilities and no network. So, as in
Docker, it can make neither a user namespace nor a mount. The host's system folders and Python stand
for the base image. Harbor's own Python imports this, so it uses the standard library alone.
"""

import os
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

CACHE = "/var/cache/playgrade"
AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]

_CAPABILITIES = (
    "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap,+net_bind_service,"
    "+net_raw,+sys_chroot,+mknod,+audit_write,+setfcap"
)
_NAMESPACES = ("--mount", "--pid", "--net", "--ipc", "--kill-child")
_ENTER = """
root=$1; shift
for name in bin sbin lib lib64; do
    [ ! -L /$name ] || [ -L "$root/$name" ] || cp -P /$name "$root/$name"
done
mkdir -p "$root/proc" "$root/dev" "$root/tmp"
mount -n -t proc proc "$root/proc"
mount -n --rbind /dev "$root/dev"
while [ "$1" != -- ]; do
    mkdir -p "$root$2"
    mount -n --bind -o "$3" "$1" "$root$2"
    shift 3
done
shift
exec chroot "$root" "$@"
"""


@dataclass
class StandIn:
    root: Path
    # Host folders, by their places inside. Only the cache is writable.
    shown: dict = field(default_factory=dict)

    def path(self, inside):
        return self.root / str(inside).lstrip("/")

    def run(self, script, cwd="/", without=None):
        self.root.mkdir(parents=True, exist_ok=True)
        shown = {"/usr": "/usr", "/etc/alternatives": "/etc/alternatives", **self.shown}
        binds = [
            part
            for target, source in shown.items()
            for part in (source, target, "rw" if target == CACHE else "ro")
        ]
        rights = _CAPABILITIES + (f",-{without}" if without else "")
        command = [
            *(
                *AS_ROOT,
                "unshare",
                *_NAMESPACES,
                "sh",
                "-ec",
                _ENTER,
                "sh",
                self.root,
                *binds,
                "--",
            ),
            *("setpriv", f"--bounding-set={rights}", "--inh-caps=-all"),
            *("env", "-i", "-C", cwd, "PATH=/opt/python/bin:/usr/sbin:/usr/bin", "HOME=/root"),
            *("bash", "-c", script),
        ]
        return subprocess.run(
            list(map(str, command)),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=1800,
        )

    def build(self, context):
        """Follow a Dockerfile, but for its base image and its installs by apt and pip."""
        folder = "/"
        for line in (context / "Dockerfile").read_text().splitlines():
            verb, _, rest = line.partition(" ")
            if verb == "COPY":
                source, target = rest.split()
                self.put(context / source, target)
            elif verb == "WORKDIR":
                folder = rest
            elif verb == "RUN" and not rest.startswith(("apt-get ", "pip ")):
                done = self.run(rest, folder)
                assert done.returncode == 0, f"{line}: {done.stderr}"
            else:
                assert verb in ("FROM", "RUN"), line

    def put(self, source, target):
        copy(source, self.path(target))


def copy(source, target):
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    if os.path.isdir(source):
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def remove(folder):
    subprocess.run([*AS_ROOT, "rm", "-rf", "--one-file-system", str(folder)], check=True)
