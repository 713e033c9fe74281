import pytest

import playgrade
from tests.helpers import FIXTURES


@pytest.fixture(scope="module")
def game(engine):
    with playgrade.play(FIXTURES / "stage", window=True) as game:
        yield game


@pytest.fixture
def build(game):
    """Run GDScript on the empty stage, and return the first thing that it puts there."""

    def build(body):
        stage = game.find("Stage")
        stage.call("clear")
        seen = len(game.errors)
        stage.call("build", body)
        game.step(3)
        assert game.errors[seen:] == []
        return game.thing(f"{stage.path}/Scene/It")

    return build
