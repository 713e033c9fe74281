"""Unpacking zip archives that anyone may have made."""

import errno
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from playgrade.errors import InputError
from playgrade.support.scratch import scratch_folder
from playgrade.support.text import shorten

MAX_BYTES = 8 << 30
MAX_FILES = 200_000

# zipfile holds a file to its declared size, but with other methods only after inflating it all.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_BAD_NAME = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG)
_MAX_DEPTH = 100


class Unpacker:
    """The limits are for all that one unpacks, so archives within archives share them."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    @contextmanager
    def unpacked(self, archive: Path) -> Iterator[Path]:
        """A folder for the block alone. Errors that name a file in it name the archive instead."""
        with scratch_folder("archive") as folder:
            try:
                self.unpack(archive, folder)
                yield folder
            except InputError as error:
                raise InputError(str(error).replace(str(folder), str(archive))) from error

    def unpack(self, archive: Path, folder: Path) -> None:
        """Nothing is written until every entry has been seen to be safe."""
        try:
            with zipfile.ZipFile(archive, metadata_encoding="utf-8") as opened:
                places = [(entry, self._admit(entry, archive)) for entry in opened.infolist()]
                for entry, place in places:
                    if not entry.filename.endswith(("/", "\\")):
                        _write(opened, entry, folder / place)
        except _DAMAGE as error:
            raise InputError(f"{archive} is not a whole zip archive: {error}") from error
        except OSError as error:
            if error.errno in _BAD_NAME:
                raise InputError(f"{archive} has names that clash, or are too long") from error
            if error.filename == str(archive) or error.errno == errno.EINVAL:
                raise InputError(f"cannot read {archive}: {error.strerror}") from error
            raise

    def _admit(self, entry: zipfile.ZipInfo, archive: Path) -> Path:
        self._files += 1
        self._bytes += entry.file_size
        place = PureWindowsPath(entry.filename)  # it takes either kind of slash
        faults = {
            "leads outside it": place.anchor or ".." in place.parts,
            "is a link": stat.S_ISLNK(entry.external_attr >> 16),
            "is encrypted": entry.flag_bits & 1,
            "is compressed by another method than deflate": entry.compress_type not in _METHODS,
            f"is over {_MAX_DEPTH} folders deep": len(place.parts) > _MAX_DEPTH,
            f"passes the limit of {MAX_BYTES >> 30} GiB unpacked": self._bytes > MAX_BYTES,
            f"passes the limit of {MAX_FILES:,} files": self._files > MAX_FILES,
        }
        for fault, is_so in faults.items():
            if is_so:
                raise InputError(f"{archive} is refused: {shorten(entry.filename, 200)!r} {fault}")
        return Path(*place.parts)


def _write(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as packed, path.open("xb") as file:
        shutil.copyfileobj(packed, file)
