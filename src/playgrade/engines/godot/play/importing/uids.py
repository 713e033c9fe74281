"""Resource identifiers, as the editor reads, invents and lists them."""

import hashlib
import re
import struct
from collections.abc import Mapping

from playgrade.engines.godot.play.importing.doubt import NeedsEditor

UID_CACHE = ".godot/uid_cache.bin"
# These keep their uid in a file beside them, and these in their first line.
WITH_SIDECAR = (".gd", ".gdshader", ".gdshaderinc")
WITH_HEADING = (".tscn", ".tres")

_DIGITS = "abcdefghijklmnopqrstuvwxy012345678"
_VALUES = {digit: at for at, digit in enumerate(_DIGITS)} | {"z": 25, "9": 34}
_63_BITS, _64_BITS = (1 << 63) - 1, (1 << 64) - 1
_FIELD = rb' +(\w+)=("[ !#-\[\]-~]*"|\d+)'
_HEADING = re.compile(rb"\[gd_(?:scene|resource)(?P<fields>(?:%b)*) *\]" % _FIELD)
_SIDECAR = re.compile(rb"([ -~]*)(?:\r?\n|\Z)")
_ENTRY = struct.Struct("<qI")


def parse(text: str) -> int | None:
    digits = text.removeprefix("uid://")
    if digits == text or not _VALUES.keys() >= set(digits):
        return None
    uid = 0
    for digit in digits:
        uid = (uid * len(_DIGITS) + _VALUES[digit]) & _63_BITS
    return uid


def as_text(uid: int) -> str:
    digits = ""
    while uid or not digits:
        uid, digit = divmod(uid, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return f"uid://{digits}"


def in_sidecar(sidecar: bytes) -> int | None:
    if not (found := _SIDECAR.match(sidecar)):
        raise NeedsEditor
    return parse(found[1].decode())


def in_heading(resource: bytes) -> int | None:
    if not (found := _HEADING.match(resource)):
        raise NeedsEditor
    fields = dict(re.findall(_FIELD, found["fields"]))
    is_typed = resource.startswith(b"[gd_scene") or b"type" in fields
    if not is_typed or fields.get(b"format", b"3") not in (b"2", b"3", b"4"):
        raise NeedsEditor
    return parse(fields.get(b"uid", b"").strip(b'"').decode())


def invent(project_name: str, name: str, content: bytes) -> int:
    """For a file that has none: two draws of PCG32, seeded with the product of three hashes."""
    if not name.isascii():  # the engine has its own idea of lower case
        raise NeedsEditor
    checksum = hashlib.md5(content, usedforsecurity=False).hexdigest()
    increment = 2 * 1442695040888963407 + 1
    state = increment + _djb2(project_name) * _djb2(f"res://{name.lower()}") * _djb2(checksum)
    uid = 0
    for place in (0, 32):
        state = (state * 6364136223846793005 + increment) & _64_BITS
        bits, turn = (state >> 18 ^ state) >> 27 & 0xFFFFFFFF, state >> 59
        uid |= ((bits << 32 | bits) >> turn & 0xFFFFFFFF) << place
    return uid & _63_BITS


def _djb2(text: str) -> int:
    hashed = 5381
    for character in text:
        hashed = (hashed * 33 + ord(character)) & _64_BITS
    return hashed


def read_cache(cache: bytes) -> dict[int, str]:
    """Each uid, with the name of the file that has it."""
    owners, at = {}, 4
    while at + _ENTRY.size <= len(cache):
        uid, length = _ENTRY.unpack_from(cache, at)
        at += _ENTRY.size + length
        owners[uid] = cache[at - length : at].decode(errors="replace").removeprefix("res://")
    return owners


def write_cache(owners: Mapping[int, str]) -> bytes:
    paths = {uid: f"res://{name}".encode() for uid, name in owners.items()}
    entries = (_ENTRY.pack(uid, len(path)) + path for uid, path in paths.items())
    return struct.pack("<I", len(paths)) + b"".join(entries)
