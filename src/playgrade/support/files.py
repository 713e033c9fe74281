"""Reading files, with one-line errors that name the file and the cause."""

import errno
import io
import json
import os
import shutil
import stat
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from pydantic import BaseModel, ValidationError

from playgrade.errors import InputError

Model = TypeVar("Model", bound=BaseModel)

MAX_TEXT_BYTES = 64 << 20


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def read_bytes(path: Path, most: int) -> bytes:
    content = read_start(path, most + 1)
    if len(content) > most:
        raise InputError(f"{path} is over the limit of {most >> 20} MiB")
    return content


def read_text(path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path, MAX_TEXT_BYTES)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from error


def parse_json(text: str, path: Path, first_line: int = 1) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"{path}, line {first_line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{place}: malformed JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path}: malformed JSON: {error}") from error


def parse_toml(path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: malformed TOML: {error}") from error


def read_toml(path: Path, model: type[Model]) -> Model:
    return parse_model(parse_toml(path), model, str(path))


def read_json(path: Path, model: type[Model]) -> Model:
    return parse_model(parse_json(read_text(path), path), model, str(path))


def parse_model(data: object, model: type[Model], place: str) -> Model:
    if not isinstance(data, dict):
        raise InputError(f"{place}: expected an object with named fields")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        problem = first["msg"].removeprefix("Value error, ")
        if field == "format" and isinstance(first["input"], int):
            problem = "this version of Playgrade cannot read that format; upgrade it"
        raise InputError(": ".join(filter(None, (place, field, problem)))) from error


def write_tree(folder: Path, files: Mapping[str, Path | bytes]) -> None:
    for name, entry in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(entry, bytes):
            (folder / name).write_bytes(entry)
        else:
            shutil.copyfile(entry, folder / name)


def remove_file(folder: Path, name: str) -> None:
    """With the folders that it leaves empty, since a file may take the name of one."""
    with suppress(FileNotFoundError, IsADirectoryError, NotADirectoryError):
        (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def open_within(folder: Path, name: str) -> BinaryIO:
    """A plain file in a folder that anyone may be writing to. No link is followed."""
    descriptor = os.open(folder, os.O_PATH | os.O_DIRECTORY)
    try:
        for part in name.split("/"):
            inner = os.open(part, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=descriptor)
            os.close(descriptor)
            descriptor = inner
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            raise OSError(errno.ENXIO, "it is not a plain file")
    except OSError:
        os.close(descriptor)
        raise
    return os.fdopen(descriptor, "rb")
