"""The two checks that every whole-game task has. Both forgive the start's own errors."""

from collections.abc import Collection, Sequence

from playgrade.driver.game import Game
from playgrade.driver.protocol import LoggedError
from playgrade.driver.timeline import seconds
from playgrade.grading.games.checks import BUILDS, LAUNCHES, Check
from playgrade.grading.verdict import CheckResult
from playgrade.support.text import shorten

_MAX_ERRORS = 20


def judge_build(failures: Sequence[LoggedError], forgiven: Collection[str]) -> CheckResult:
    new = [failure for failure in failures if failure.identity not in forgiven]
    # A script's own error says more than those of the scenes that use it.
    new.sort(key=lambda failure: not failure.message.startswith("Parse Error"))
    texts = tuple(dict.fromkeys(shorten(str(failure), 500) for failure in new))
    reason = f"a file fails to load: {texts[0]}" if texts else ""
    return CheckResult(name=BUILDS, passed=not texts, reason=reason, errors=texts[:_MAX_ERRORS])


def launch_check(forgiven: Collection[str] | None) -> Check:
    """With None, as for the start itself, every error is forgiven."""

    def launches(game: Game) -> None:
        game.expect(game.session.has_level, "the main scene to load", saw="no scene")
        game.step(seconds(1))
        for error in game.errors:
            is_new = error.in_script and forgiven is not None and error.identity not in forgiven
            game.expect(not is_new, "no new script error in the first second", saw=str(error))

    return Check(LAUNCHES, launches)
