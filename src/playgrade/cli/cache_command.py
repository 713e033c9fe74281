"""Show what the cache holds, or clear it. Whatever is cleared is made again when it is needed."""

import argparse
from pathlib import Path

from playgrade.cli.output import print_line, print_table
from playgrade.errors import InputError
from playgrade.support.cache import cache_folder, disk_bytes
from playgrade.support.progress import say
from playgrade.support.scratch import remove_tree
from playgrade.support.shelf import SHELVES

_NOTES = ("listings", "unedited")
_INSTALLS = ("engines", "agents", "preload", "references", "parcels")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["show", "clear"], default="show")
    parser.add_argument(
        "--all",
        action="store_true",
        help="also clear the installed engines and agents; nothing may be using them",
    )


def execute(args: argparse.Namespace) -> int:
    if args.action == "clear":
        _clear(args.all)
    elif args.all:
        raise InputError("--all goes with clear: playgrade cache clear --all")
    else:
        _show()
    return 0


def _show() -> None:
    limits = {shelf.name: _as_text(shelf.limit) for shelf in SHELVES}
    rows = [
        [name, _as_text(_bytes_in(cache_folder() / name)), limits.get(name, "none")]
        for name in (*limits, *_NOTES, *_INSTALLS)
        if name in limits or (cache_folder() / name).is_dir()
    ]
    print_line(str(cache_folder()))
    print_table(["Part", ">Size", ">Limit"], rows)


def _clear(installs_too: bool) -> None:
    before = _bytes_in(cache_folder())
    for shelf in SHELVES:
        shelf.trim(limit=0)
    for name in _NOTES + (_INSTALLS if installs_too else ()):
        remove_tree(cache_folder() / name)
    print_line(f"Freed {_as_text(max(before - _bytes_in(cache_folder()), 0))}")
    if any(any(shelf.folder.glob("*")) for shelf in SHELVES):
        say("What a running Playgrade is using was left")


def _bytes_in(folder: Path) -> int:
    return disk_bytes(folder) if folder.is_dir() else 0


def _as_text(size: int) -> str:
    return f"{size / (1 << 30):.1f} GiB" if size >= 1 << 30 else f"{size / (1 << 20):.1f} MiB"
