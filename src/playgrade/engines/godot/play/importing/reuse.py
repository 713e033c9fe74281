"""Giving the editor what an earlier import made, so that it imports only what changed."""

import hashlib
import posixpath
import re
from collections.abc import Collection
from pathlib import Path

from playgrade.engines.godot.play.importing.record import Record, conditions_of, subject_of
from playgrade.engines.godot.play.importing.text_files import is_text
from playgrade.tasks import Tree
from playgrade.tasks.tree import content

_IMPORTED = re.compile(r"\.godot/imported/.*-([0-9a-f]{32})\.[\w.]+")
_MOST_NAMES_TO_SEEK = 50


def reusable(earlier: Path, record: Record, clean: Tree, changed: set[str]) -> dict[str, Path]:
    """The files of the `earlier` import that a clean import of `clean` would make again."""
    if record.conditions != conditions_of(clean):
        return {}
    stale = {subject_of(name) for name in changed}
    stale |= record.readers_of(changed, clean) | _naming(changed, record, clean)
    # Nothing tells which asset made which by-product, nor what a plugin did to a model.
    if record.ran_tool_scripts or (
        record.by_products and not stale.isdisjoint(record.reads.keys() | record.by_products)
    ):
        stale |= record.reads.keys() | {subject_of(name) for name in record.by_products}
    assets = {subject_of(name) for name in record.outputs if name.endswith(".import")} - stale
    hashes = {
        hashlib.md5(f"res://{name}".encode(), usedforsecurity=False).hexdigest() for name in assets
    }
    kept = [
        *(f"{name}.import" for name in assets),
        *(name for name in record.by_products if subject_of(name) not in stale),
        *(name for name in record.outputs if (m := _IMPORTED.fullmatch(name)) and m[1] in hashes),
    ]
    return {name: earlier / name for name in kept}


def _naming(changed: Collection[str], record: Record, clean: Tree) -> set[str]:
    """The models, fonts and the like that may read one of those files, going by its name."""
    names = {subject_of(name) for name in changed if not is_text(name)} - {"project.godot"}
    if not names:
        return set()
    if len(names) > _MOST_NAMES_TO_SEEK:
        return set(record.reads)
    words = {_plainest_word(name) for name in names}
    materials = b"".join(content(clean[name]) for name in clean if name.lower().endswith(".mtl"))

    def may_read(asset: str) -> bool:
        # A model's own textures are saved beside it, under its name.
        if any(name.startswith(f"{posixpath.splitext(asset)[0]}_") for name in names):
            return True
        text = content(clean[asset]) + (materials if asset.lower().endswith(".obj") else b"")
        if text.startswith(b"glTF"):  # only its first chunk names files
            text = text[: 20 + int.from_bytes(text[12:16], "little")]
        return any(map(text.lower().__contains__, words))

    return {asset for asset in record.reads if asset in clean and may_read(asset)}


def _plainest_word(name: str) -> bytes:
    """A part of a file's name that is spelled the same, however the path is escaped."""
    stem = posixpath.splitext(posixpath.basename(name))[0].lower()
    return str(max(re.findall(r"[a-z0-9_]+", stem), key=len, default="")).encode()
