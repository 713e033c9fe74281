"""Debian's Godot 4 package, unpacked with all it needs into a tree of its own.

Only Debian testing has it, and that suite must never be added to the host.
"""

import hashlib
import platform
from pathlib import Path

from playgrade.engines.godot.godot import Godot
from playgrade.engines.godot.installs import install
from playgrade.support.programs import run_program
from playgrade.support.progress import activity

SUITE = "forky"
PACKAGES = (
    "godot,base-files,bash,coreutils,dash,util-linux,"
    "git,nodejs,python3,python3-pil,"  # for agents
    "diffutils,findutils,grep,gzip,patch,procps,ripgrep,sed,tar,"  # for their shell
    "xvfb,xkb-data,x11-xkb-utils,libgl1,libegl1,libglx-mesa0,libgl1-mesa-dri,"  # for pictures
    "libvulkan1,mesa-vulkan-drivers,libxcursor1,libxinerama1,libxi6,libxrandr2"
)
# A snapshot mirror's index is past its date, so follow the host's own policy on that.
_HOST_APT_OPTIONS = ("Acquire::Check-Valid-Until", "Acquire::Check-Date")

# Another list of packages is another install.
NAME = f"debian-{hashlib.sha256(f'{SUITE} {PACKAGES}'.encode()).hexdigest()[:6]}"


def host_is_debian() -> bool:
    return platform.freedesktop_os_release()["ID"] == "debian"


def install_debian() -> Godot:
    return install(NAME, _unpack)


def _unpack(folder: Path) -> Path:
    apt_options = run_program(["apt-config", "dump", *_HOST_APT_OPTIONS], "read apt's settings")
    command = [
        "mmdebstrap",
        "--variant=extract",
        "--mode=chrootless",  # needs no privilege, and nothing from the packages is run
        "--skip=check/chrootless",
        f"--include={PACKAGES}",
        *(f"--aptopt={option}" for option in apt_options.splitlines()),
        SUITE,
        str(folder / "root"),
    ]
    with activity(f"Unpacking Debian's Godot 4 into {folder.parent} (about 1 GB)") as unpacking:

        def show_step(line: str) -> None:
            if line.startswith("I: ") and line.endswith("..."):
                unpacking.step(line.removeprefix("I: "))

        run_program(command, "unpack Debian's Godot package", on_line=show_step)
    (folder / "root/usr/bin/awk").symlink_to("mawk")  # its package's own script would do this
    return folder / "root/usr/bin/godot"
