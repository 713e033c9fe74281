"""The blocks that messages are made of, which look much alike in every provider's API."""

import base64
from collections.abc import Callable, Iterator

from playgrade.agents.dialogue import Part, Picture
from playgrade.agents.gateway.wire import Json, at, text_at

# What leads from a request to its blocks. Tools' arguments and schemas are not on the way.
_HOLDERS = ("content", "output", "parts", "source", "functionResponse", "function_response")
_ADDRESSES = (("image_url",), ("image_url", "url"), ("video_url", "url"), ("file_url",))
_STORED_FILES = ("file_id", "fileData", "file_data", "file")


def parts_in(content: object) -> list[Part]:
    blocks = content if isinstance(content, list) else [content]
    return [part for block in blocks if (part := _part(block))]


def since_last_reply(messages: list[object], is_reply: Callable[[object], bool]) -> list[object]:
    replies = (index for index in reversed(range(len(messages))) if is_reply(messages[index]))
    return messages[next(replies, -1) + 1 :]


def outside_content(request: Json, *holders: str) -> str | None:
    """A provider fetches an address for the agent, which would be a way out of its sandbox."""
    for block in _blocks([request.get(holder) for holder in holders]):
        addresses = (text_at(block, *path) for path in _ADDRESSES)
        is_address = any(address and not address.startswith("data:") for address in addresses)
        is_stored = any(block.get(name) for name in _STORED_FILES if not _is_inline(block, name))
        if is_address or is_stored or block.get("type") in ("url", "item_reference"):
            return "content by address or id; send it inline"
    return None


def _is_inline(block: Json, name: str) -> bool:
    data = text_at(block, name) or text_at(block, name, "file_data")
    return data.startswith("data:") and not at(block, name, "file_id")


def _blocks(waiting: list[object]) -> Iterator[Json]:
    while waiting:
        found = waiting.pop()
        if isinstance(found, list):
            waiting += found
        elif isinstance(found, dict):
            yield found
            waiting += [found[holder] for holder in _HOLDERS if holder in found]


def _part(block: object) -> Part | None:
    if isinstance(block, str):
        return block
    address = text_at(block, "image_url") or text_at(block, "image_url", "url")
    media_type, _, data = address.removeprefix("data:").partition(";base64,")
    inline = at(block, "source") or at(block, "inlineData") or at(block, "inline_data")
    if inline:
        media_type = "".join(text_at(inline, n) for n in ("media_type", "mimeType", "mime_type"))
        data = text_at(inline, "data")
    try:
        return (
            Picture(media_type, base64.urlsafe_b64decode(data)) if data else text_at(block, "text")
        )
    except ValueError:
        return "[a picture that is not base64]"
