"""The one rule that keeps any model's conversation inside its context window.

When it is nearly full, the model writes notes, and goes on from the task and those notes. Until
then nothing is edited, so the provider's cache and its signatures on thinking stay valid.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic_ai import messages as m

from playgrade.agents.builtin import prompts
from playgrade.agents.tools.tool import Output
from playgrade.support.text import shorten

# The same for all, so that a larger window is no advantage and no dearer tier is reached.
_MOST_TOKENS = 200_000
_UNLISTED_WINDOW = 128_000
# Guesses on the safe side, for what the provider has not counted yet.
_CHARACTERS_A_TOKEN = 2
_TOKENS_A_PICTURE = 2500
# Providers refuse a request of over 20 MB or 100 pictures.
_MOST_PICTURES = 60
_MOST_PICTURE_BYTES = 6 << 20
_MOST_PICTURES_A_TURN = 6


@dataclass(frozen=True)
class Window:
    tokens: int
    output_tokens: int

    @classmethod
    def of(cls, listed: int | None, output_tokens: int) -> "Window":
        tokens = min(listed or _UNLISTED_WINDOW, _MOST_TOKENS)
        return cls(tokens, min(output_tokens, tokens // 2))

    @property
    def _results_room(self) -> int:
        """For one turn's results, in tokens."""
        return (self.tokens - self.output_tokens) // 4

    def fit(self, outputs: Sequence[Output]) -> Iterator[Output]:
        """One turn's results, each cut to its share of their room."""
        room = self._results_room
        most_pictures = min(max(room // 2 // _TOKENS_A_PICTURE, 1), _MOST_PICTURES_A_TURN)
        pictures = min(sum(len(output.pictures) for output in outputs), most_pictures)
        characters = max(room - pictures * _TOKENS_A_PICTURE, room // 2) * _CHARACTERS_A_TOKEN
        # The short ones leave what they do not need to the long ones.
        lengths = sorted(len(output.text) for output in outputs)
        share = max(
            (characters - sum(lengths[:n])) // (len(lengths) - n) for n in range(len(lengths))
        )
        for output in outputs:
            shown, text = output.pictures[:pictures], output.bounded(share).text
            pictures -= len(shown)
            if len(shown) < len(output.pictures):
                text += "\n[cut: too many pictures in one turn]"
            yield Output(text, shown, output.is_error)

    def is_nearly_full(self, messages: Sequence[m.ModelMessage], counted: int) -> bool:
        """`counted` is the provider's count of all but the last message."""
        last = messages[-1]
        characters = sum(len(part) for part in _contents(last) if isinstance(part, str))
        added = characters // _CHARACTERS_A_TOKEN + len(_pictures([last])) * _TOKENS_A_PICTURE
        pictures = _pictures(messages)
        # One more turn, its results and the request for notes must still fit.
        return (
            counted + added > self.tokens - self.output_tokens - self._results_room * 5 // 4
            or len(pictures) > _MOST_PICTURES
            or sum(len(picture.data) for picture in pictures) > _MOST_PICTURE_BYTES
        )

    def notes_from(self, messages: Sequence[m.ModelMessage], earlier: str) -> str:
        most = self._results_room * _CHARACTERS_A_TOKEN
        last = messages[-1]
        if isinstance(last, m.ModelResponse) and last.text and not last.tool_calls:
            return shorten(last.text, most)
        replies = [message for message in messages if isinstance(message, m.ModelResponse)]
        calls = [f"{c.tool_name} {c.args_as_json_str()}" for r in replies for c in r.tool_calls]
        recent = [shorten(call, min(200, most // 40)) for call in calls[-20:]]
        kept = shorten(earlier.partition(prompts.NO_NOTES)[0], most // 2)
        return "\n".join([kept, prompts.NO_NOTES, *recent]).strip()


def _contents(message: m.ModelMessage) -> Iterator[object]:
    for part in message.parts:
        content = getattr(part, "content", None)
        yield from content if isinstance(content, list) else [content]


def _pictures(messages: Sequence[m.ModelMessage]) -> list[m.BinaryContent]:
    contents = (content for message in messages for content in _contents(message))
    return [content for content in contents if isinstance(content, m.BinaryContent)]
