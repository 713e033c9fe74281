"""The probe's plain C++ core, under sanitizers, driven by the real `Game` in the real sandbox."""

import json
import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playgrade.driver import conformance
from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.session import Session
from playgrade.errors import InputError
from tests.engines.unreal.conftest import PRIVATE

LEAVES = st.none() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner))


@pytest.fixture
def game(unreal, world):
    with (
        unreal.prepare(world, None) as build,
        Game(Session(build, 1, window=True), replay_in_window) as playing,
    ):
        yield playing
        assert "Sanitizer" not in playing.session.log_so_far()


@pytest.fixture(scope="module")
def reread(hosted_core):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([hosted_core, "-json"], **pipes) as process:

        def exchange(line):
            process.stdin.write(line.encode() + b"\n")
            answer = process.stdout.readline()
            assert answer, "it died"
            return answer.decode(errors="replace")

        yield exchange
    assert process.returncode == 0


def test_the_core_conforms(unreal, world):
    with unreal.prepare(world, None) as build:
        assert list(conformance.failures(build, conformance.EVERYTHING, window=True)) == []


def test_the_core_includes_only_itself_and_the_system():
    own = {path.name for path in PRIVATE.glob("core/*.h")}
    for path in PRIVATE.glob("core/*"):
        assert set(re.findall(r'#include "(.*)"', path.read_text())) <= own


@settings(max_examples=40)
@given(VALUES, st.booleans())
def test_json_comes_back_as_it_went(reread, value, is_ascii):
    assert json.loads(reread(json.dumps(value, ensure_ascii=is_ascii))) == value


@settings(max_examples=150)
@given(st.text('[]{}",:\\u0d8e-. tn', max_size=14))
def test_any_line_is_read_or_refused(reread, line):
    answer = reread(line)
    assert answer == "refused\n" or json.loads(reread(answer.strip())) == json.loads(answer)


@pytest.mark.parametrize("line", ["", "[1,]", '{"a"}', '"\\', '"\\u12"', "1 2", "[" * 99_999])
def test_broken_json_is_refused(reread, line):
    assert reread(line) == "refused\n"


def test_controls_become_the_engines_keys(game):
    game.tap("Ctrl+1", 1)
    game.hold("advance", strength=0.5)
    game.hold("pad left y")
    game.step(2)
    game.release()
    game.step(2)
    game.tap("advance", 1)
    sticks = [["gamepad_leftx", 0.5], ["gamepad_lefty", -1]]
    assert game.find("World").get("sent") == [
        *(["leftcontrol", 1], ["one", 1], ["one", 0], ["leftcontrol", 0]),
        *(*sticks, *sticks, ["gamepad_leftx", 0], ["gamepad_lefty", 0]),
        *(["d", 1], ["d", 0]),
    ]
    with pytest.raises(InputError, match="is no action or key"):
        game.hold("Shift+nonsense")


def test_things_have_paths_and_places_in_the_protocols_terms(game):
    assert [thing.path for thing in game.find_all("La*")] == ["/Beep/Label", "/Label", "/Label@2"]
    player = game.find("Player")
    player.place((1, 2, 3))
    assert (player.position, player.box) == ((1, 2, 3), (45, 75, 55, 85))
    assert game.ray((0, 1, 0), (9, 1, 0)).normal == (-1, 0, 0)
    assert game.ray((0, 1, 0), (9, 1, 0), game.find("Wall")) is None
    assert player.call("echo", "é😀\n", (1, 2), None) == ["é😀\n", (1, 2), None]
    assert game.find("Chaos").get("script") == "Prop(dice,sounds_ended,times)"
    game.load_level("Content/Maps/Two.umap")
    assert game.level == "/Game/Maps/Two"


def test_a_digest_follows_places_and_variables(game):
    digests = [game.digest(), game.digest()]
    game.find("World").set("beeps", 1)
    digests.append(game.digest())
    game.find("Player").place((0, 2, 0))
    assert len({*digests, game.digest()}) == 3


def test_what_cannot_be_done_is_refused_and_play_goes_on(game):
    player = game.find("Player")
    for act, why in [
        (lambda: player.place((1, 2)), "no position with 2 coordinates"),
        (lambda: player.set("health", 1), "no property health"),
        (lambda: player.call("jump"), "no method jump"),
        (lambda: game.thing("/Player/Hat").box, "not in the game"),
        (lambda: game.thing("").place((0, 0, 0)), "not in the game"),
        (lambda: game.ray((0, 0), (1, 1)), "3 coordinates"),
        (lambda: game.ray((0, 0, 0), (1, 1, 1), layers=3), "one collision channel"),
        (lambda: game.load_level("Nowhere"), "cannot load Nowhere"),
        (lambda: game.session.ask({"op": "dance"}), "unknown request dance"),
    ]:
        with pytest.raises(InputError, match=why):
            act()
    assert game.record(2, player.watch()) == [(0, 1, 0)] * 2
