from tests.agents.conftest import converse  # noqa: F401
from tests.agents.scripted_provider import say, use
from tests.agents.test_whole_games import BUILTIN, task  # noqa: F401

VALIDATE = "from harbor.utils.trajectory_validator import main; main()"


def test_harbor_accepts_a_transcript_with_a_picture(converse, with_harbor):  # noqa: F811
    converse(BUILTIN, [use("launch", {"window": True}), use("screenshot"), say()], price="0")
    done = with_harbor(VALIDATE, converse.folder / "transcript.json")
    assert done.returncode == 0, done.stderr

    (picture,) = converse.folder.glob("pictures/*.png")
    picture.unlink()
    assert picture.name in with_harbor(VALIDATE, converse.folder / "transcript.json").stderr
