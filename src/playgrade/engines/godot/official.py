"""The Godot project's own releases, which run on the host's system folders."""

import hashlib
import os
import platform
import re
import urllib.error
import urllib.request
import zipfile
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path

from playgrade.engines.godot.godot import Godot, require_supported
from playgrade.engines.godot.installs import install
from playgrade.errors import InputError, MachineError
from playgrade.support.progress import activity

_RELEASES = "https://github.com/godotengine/godot/releases/download"
_SUMS = "SHA512-SUMS.txt"


def release_name(version: str) -> str:
    """4.7.0, v4.7 and 4.7-stable all name the release 4.7."""
    found = re.fullmatch(r"v?(\d+\.\d+)(?:\.0|(\.\d+))?(?:[-.]stable)?", version.strip())
    if found is None:
        raise InputError(f"{version} is not the number of a stable Godot release, such as 4.7.2")
    require_supported(found[1], f"version {version}")
    return found[1] + (found[2] or "")


def install_official(version: str) -> Godot:
    name = release_name(version)
    return install(name, lambda folder: _unpack(name, folder))


def _unpack(version: str, folder: Path) -> Path:
    processor = platform.machine().replace("aarch64", "arm64")
    program = f"Godot_v{version}-stable_linux.{processor}"
    archive = folder / f"{program}.zip"
    sums = b"".join(_download(version, _SUMS)).decode(errors="replace")
    listed = re.search(rf"^(\w{{128}})\s+\*?{re.escape(archive.name)}\s*$", sums, re.MULTILINE)
    if listed is None:
        raise MachineError(f"the {_SUMS} of Godot {version} does not list {archive.name}")

    digest = hashlib.sha512()
    with archive.open("wb") as file:
        for chunk in _download(version, archive.name):
            digest.update(chunk)
            file.write(chunk)
    if digest.hexdigest() != listed[1].lower():
        raise MachineError(f"{archive.name} does not match its checksum; nothing was installed")

    binary = folder / "godot"
    try:
        with zipfile.ZipFile(archive) as zipped:
            Path(zipped.extract(program, folder)).rename(binary)
    except (zipfile.BadZipFile, KeyError) as error:
        raise MachineError(f"{archive.name} does not hold {program}") from error
    binary.chmod(0o755)
    archive.unlink()
    return binary


def _download(version: str, name: str) -> Iterator[bytes]:
    releases = os.environ.get("PLAYGRADE_GODOT_RELEASES", _RELEASES).rstrip("/")
    url = f"{releases}/{version}-stable/{name}"
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            size = None if name == _SUMS else int(response.headers.get("Content-Length", 0))
            with activity(f"Downloading {name}", size or None) as downloading:
                while chunk := response.read(1 << 18):
                    downloading.advance(len(chunk))
                    yield chunk
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, urllib.error.HTTPError) and error.code == 404:
            raise InputError(f"there is no Godot release {version}: {url} was not found") from error
        raise MachineError(f"could not download {url}: {error}") from error
