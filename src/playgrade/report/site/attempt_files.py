"""An attempt's diffs, transcripts and pictures. Any may be absent, broken or a stranger's."""

import hashlib
import io
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from playgrade.errors import InputError
from playgrade.grading.verdict import CheckResult, Verdict
from playgrade.report.read_run import is_file_within
from playgrade.report.site.transcript import Transcript
from playgrade.runs.attempt_folder import AttemptFolder
from playgrade.support.files import read_bytes, read_json, read_start, write_tree

_RASTERS = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_PICTURE_BYTES = 16 << 20
_MOST_DIFF_BYTES = 1 << 20
_MOST_DIFF_LINES = 5000
_LINE_KINDS = {"+": "added", "-": "removed", "@": "hunk"}


class Picture(NamedTuple):
    url: str  # from the site's root
    width: int
    height: int


class Diff(NamedTuple):
    lines: list[tuple[str, str]]  # each one's kind and text
    is_cut: bool


@dataclass(frozen=True)
class AttemptFiles:
    folder: AttemptFolder
    site: Path

    def diff(self, number: int) -> Diff | None:
        if not self._has(path := self.folder.diff(number)):
            return None
        content = read_start(path, _MOST_DIFF_BYTES)
        lines = content.decode(errors="replace").replace("\r\n", "\n").split("\n")
        kinds = [(_line_kind(line), line) for line in lines[:_MOST_DIFF_LINES] if line]
        return Diff(kinds, len(lines) > _MOST_DIFF_LINES or len(content) == _MOST_DIFF_BYTES)

    def has_transcript(self, number: int) -> bool:
        return self._has(self.folder.transcript(number))

    def transcript(self, number: int) -> Transcript | None:
        try:
            path = self.folder.transcript(number)
            return read_json(path, Transcript) if self._has(path) else None
        except InputError:
            return None

    def transcript_picture(self, number: int, name: str) -> Picture | None:
        return self.picture(self.folder.transcript(number).parent / name)

    def failure_picture(self, number: int, verdict: Verdict, check: CheckResult) -> Picture | None:
        stem = self.folder.evidence(number) / verdict.evidence_name(check)
        return self.picture(stem.with_suffix(".gif")) or self.picture(stem.with_suffix(".png"))

    def replay_command(self, number: int, verdict: Verdict, check: CheckResult) -> str:
        inputs = self.folder.evidence(number) / f"{verdict.evidence_name(check)}.json"
        if not self._has(inputs) or verdict.task.startswith("-"):
            return ""
        inputs = inputs.relative_to(self.folder.path)
        paths = (str(inputs.parents[1] / "submission"), str(inputs))
        return shlex.join(["playgrade", "replay", verdict.task, *paths, "--out", "replay.gif"])

    def ruling_picture(self, name: str) -> Picture | None:
        return self.picture(self.folder.path / name)

    def picture(self, path: Path) -> Picture | None:
        """Copied into the site, under a name that its content gives, if it is a raster picture."""
        if not self._has(path):
            return None
        try:
            content = read_bytes(path, _MOST_PICTURE_BYTES)
            with Image.open(io.BytesIO(content), formats=_RASTERS) as image:
                suffix, size = str(image.format).lower(), image.size
        except (InputError, OSError, ValueError, Image.DecompressionBombError):
            return None
        url = f"pictures/{hashlib.sha256(content).hexdigest()[:24]}.{suffix}"
        if not (self.site / url).exists():
            write_tree(self.site, {url: content})
        return Picture(url, *size)

    def _has(self, path: Path) -> bool:
        return is_file_within(path, self.folder.path)


def _line_kind(line: str) -> str:
    is_header = line.startswith(("diff ", "--- a/", "+++ b/", "--- /dev/null", "+++ /dev/null"))
    return "file" if is_header else _LINE_KINDS.get(line[0], "same")
