"""What a sandbox needs of the host, to draw with its graphics card."""

import os
from pathlib import Path

from playgrade.sandbox import Mount

# No /dev/dri/card*: those control the machine's own screens.
_DEVICES = ("dev/dri/renderD*", "dev/nvidia[0-9]*", "dev/nvidiactl", "dev/nvidia-modeset")
_DRIVERS_SETTINGS = ("etc/vulkan", "etc/glvnd")
_HARDWARE_LISTS = ("sys/bus/pci", "sys/class/drm", "sys/dev/char", "sys/devices", "sys/module")


def devices(root: Path = Path("/")) -> list[Path]:
    return sorted(path for pattern in _DEVICES for path in root.glob(pattern))


def gpu_mounts(root: Path = Path("/")) -> list[Mount]:
    found = devices(root)
    if not found:
        return []
    # A sandbox that root starts is put together where /sys is covered over.
    folders = [*_DRIVERS_SETTINGS, *(_HARDWARE_LISTS if os.geteuid() else ())]
    return [
        *(Mount(path, f"/{path.relative_to(root)}", device=True) for path in found),
        *(Mount(root / name, f"/{name}") for name in folders if (root / name).is_dir()),
    ]
