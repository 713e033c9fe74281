"""A conversation and its files after each step, so that an interrupted one can go on.

Each checkpoint is one file that never changes. Most hold only what is new since the one before.
"""

import base64
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter

from playgrade.agents.agent import CHECKPOINTS, Usage
from playgrade.support.atomic import write_whole
from playgrade.tasks import Submission
from playgrade.tasks.tree import digests

# An asset that is made anew on every turn must not fill the disk.
_MOST_BYTES_SINCE_WHOLE = 64 << 20


@dataclass
class State:
    messages: list[ModelMessage] = field(default_factory=list)
    files: Submission = field(default_factory=Submission)
    spent: Usage = field(default_factory=Usage)
    seconds: float = 0
    counted_tokens: int = 0  # in the conversation, at the last reply
    notes: str = ""


class Checkpoints:
    def __init__(self, conversation_folder: Path) -> None:
        self._folder = conversation_folder / CHECKPOINTS
        self._number = max((int(path.stem) for path in self._paths()), default=0)
        self._messages: list[ModelMessage] | None = None
        self._message_count = self._bytes_since_whole = 0
        self._files = Submission()
        self._digests: dict[str, str] = {}

    def load(self) -> State | None:
        chain: list[dict[str, Any]] = []
        for path in self._paths():
            step = json.loads(path.read_bytes())
            if step["is_whole"]:
                chain = [step]
            elif chain and step["number"] == chain[-1]["number"] + 1:
                chain.append(step)
        if not chain:
            return None
        files: dict[str, str] = {}
        for step in chain:
            files |= step["files"]
        last, messages = chain[-1], [message for step in chain for message in step["messages"]]
        contents = {
            name: base64.b64decode(text) for name, text in files.items() if text is not None
        }
        return State(
            list(ModelMessagesTypeAdapter.validate_json(json.dumps(messages))),
            Submission(contents, deleted=frozenset(last["deleted"])),
            Usage(**last["spent"]),
            *(last[name] for name in ("seconds", "counted_tokens", "notes")),
        )

    def save(self, state: State) -> None:
        """A new list of messages is taken for a new conversation; else they were only added to."""
        is_whole = (
            state.messages is not self._messages
            or self._bytes_since_whole > _MOST_BYTES_SINCE_WHOLE
        )
        before = {} if is_whole else self._digests
        now = self._digests if state.files is self._files else digests(state.files.files)
        files: dict[str, str | None] = dict.fromkeys(before.keys() - now.keys())
        for name in (name for name in now if now[name] != before.get(name)):
            files[name] = base64.b64encode(state.files.files[name]).decode()
        new_messages = state.messages[0 if is_whole else self._message_count :]
        self._number += 1
        text = json.dumps(
            {
                "format": 1,
                "number": self._number,
                "is_whole": is_whole,
                "messages": ModelMessagesTypeAdapter.dump_python(new_messages, mode="json"),
                "files": files,
                "deleted": sorted(state.files.deleted),
                "spent": state.spent.model_dump(),
                "seconds": state.seconds,
                "counted_tokens": state.counted_tokens,
                "notes": state.notes,
            }
        )
        superseded = self._paths() if is_whole else []
        write_whole(self._folder / f"{self._number:06}.json", text)
        for path in superseded:
            path.unlink()
        self._messages, self._message_count = state.messages, len(state.messages)
        self._files, self._digests = state.files, now
        self._bytes_since_whole = 0 if is_whole else self._bytes_since_whole + len(text)

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]*.json"))
