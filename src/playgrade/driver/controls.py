"""The part of `Game` that works the keyboard, mouse and gamepad."""

from playgrade.driver.geometry import Point
from playgrade.driver.phrases import Phrase, find_buttons
from playgrade.driver.reading import CheckFailed
from playgrade.driver.session import ProbeRefusal
from playgrade.driver.thing import Thing
from playgrade.driver.timeline import Timeline
from playgrade.errors import InputError
from playgrade.support.text import suggest


class Controls(Timeline):
    """A control is one of the game's actions, a key ("Space", "W", "Ctrl+S"), "mouse left",
    "wheel up", or a gamepad's button or axis ("pad a", "pad left x"). The game gets each event at
    the start of the next frame.
    """

    def __init__(self) -> None:
        super().__init__()
        self._held: dict[str, float] = {}

    def hold(self, *controls: str, strength: float = 1) -> None:
        """`strength` is how far a stick is pushed; for a gamepad's own axis, from -1 to 1."""
        for control in controls:
            if self._held.get(control) != strength:
                self._send(control, strength)
                self._held[control] = strength

    def release(self, *controls: str) -> None:
        """Let go of those controls or, given none, of all."""
        for control in controls or list(self._held):
            if self._held.pop(control, None) is not None:
                self._send(control, 0)

    def tap(self, control: str, frames: int = 2) -> None:
        """Hold it for that many frames, let go, and play one more."""
        self.hold(control)
        self.step(frames)
        self.release(control)
        self.step()

    def type(self, text: str) -> None:
        self.session.do({"op": "type", "text": text})
        self.step()

    def point_at(self, target: Phrase | Thing | Point) -> None:
        """Move the pointer to the button that says this, to a thing, or to a spot on the screen."""
        self.session.do({"op": "mouse", "to": list(self._spot(target))})

    def look(self, right: float, down: float = 0) -> None:
        """Move a captured mouse by that many pixels."""
        self.session.do({"op": "mouse", "by": [right, down]})

    def click(self, target: Phrase | Thing | Point, button: str = "left") -> None:
        self.point_at(target)
        self.step()
        self.tap(f"mouse {button}")

    def _send(self, control: str, value: float) -> None:
        try:
            self.session.do({"op": "control", "control": control, "value": value})
        except ProbeRefusal:
            actions = sorted(self.actions, key=lambda action: action.startswith("ui_"))
            raise InputError(
                f"{control} is no action or key; {suggest(control, actions)}"
            ) from None

    def _spot(self, target: Phrase | Thing | Point) -> Point:
        if isinstance(target, Thing):
            box = target.box
            if box is None or (seen := box.within(self.screen_size)) is None:
                raise CheckFailed(f"{target} to be on the screen", "it is not", self.frame)
            return seen.centre
        if not isinstance(target, Phrase):
            return target
        texts = self.texts()
        for label in find_buttons(texts, target):
            return label.box.centre
        labels = [text.text for text in texts if text.button and text.is_enabled]
        raise CheckFailed(f"a button that says {target!r}", f"only {labels}", self.frame)
