import json

import pytest

from tests.helpers import RIGHT_SCORE, SCORE, WRONG_SCORE, assert_one_line_error


@pytest.fixture(autouse=True)
def answers(engine, tmp_path):
    (tmp_path / "right.gd").write_text(RIGHT_SCORE)
    (tmp_path / "wrong.gd").write_text(WRONG_SCORE)


def line(submission, task=SCORE, **more):
    return json.dumps({"task": task, "submission": submission, **more})


def test_json_has_a_line_for_each_submission_in_order(cli, engine):
    done = cli("grade", SCORE, "wrong.gd", "--json", "right.gd", "--seed", "5")
    wrong, right = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert (wrong["submission"], wrong["passed"], wrong["partial"]) == ("wrong.gd", False, 0)
    assert "should read" in wrong["checks"][0]["reason"]
    assert (right["task"], right["passed"], right["partial"]) == (SCORE, True, 1)
    assert (right["engine"], right["seed"]) == (engine.build, 5)


def test_a_pass_exits_with_0(cli):
    done = cli("grade", SCORE, "/dev/stdin", stdin=RIGHT_SCORE)
    assert (done.returncode, done.stdout.split()) == (0, ["PASS", SCORE, "/dev/stdin"])


def test_an_answers_text_cannot_steer_the_terminal(cli, tmp_path):
    (tmp_path / "loud.gd").write_text(RIGHT_SCORE.replace('"Score: 0"', '"\\u001b[2J\\nPASS"'))
    done = cli("grade", SCORE, "loud.gd")
    assert "\\x1b[2J\\nPASS" in done.stdout
    assert len(done.stdout.splitlines()) == 2


def test_a_batch_saved_on_windows_is_graded_in_order(cli, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/beside.gd").write_text(RIGHT_SCORE)
    lines = [line("wrong.gd"), "", line("beside.gd", seed=9, note="x"), line("right.gd")] * 2
    (tmp_path / "sub/b.jsonl").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    done = cli("grade", "--batch", "sub/b.jsonl", "--jobs", "3", "--json")
    seen = [(v["passed"], v["seed"]) for v in map(json.loads, done.stdout.splitlines())]
    assert (done.returncode, seen) == (1, [(False, 1), (True, 9), (True, 1)] * 2)


@pytest.mark.parametrize(
    ("second_line", "phrases"),
    [
        ('{"task": ', ["line 2", "malformed JSON"]),
        ("[" * 100_000, ["malformed JSON"]),
        ("[1]", ["line 2", "expected an object"]),
        ('{"task": "x"}', ["line 2", "submission"]),
        (line("gone.gd"), ["line 2", "gone.gd"]),
        (line(""), ["line 2", "no file or folder"]),
        (line("a\0b"), ["line 2", "no file or folder"]),
        (line("right.gd", "godot4-api/scor-label"), ["line 2", "did you mean score-label?"]),
        (line("right.gd", "x" * 5000), ["line 2", "no suite"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_batch_is_refused_before_anything_is_graded(cli, tmp_path, second_line, phrases):
    (tmp_path / "b.jsonl").write_text(f"{line('right.gd')}\n{second_line}\n")
    assert_one_line_error(cli("grade", "--batch", "b.jsonl"), 2, *phrases)


def test_a_path_that_could_mean_two_files_is_refused(cli, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/right.gd").write_text(WRONG_SCORE)
    (tmp_path / "sub/b.jsonl").write_text(line("right.gd"))
    assert_one_line_error(cli("grade", "--batch", "sub/b.jsonl"), 2, "could mean")


@pytest.mark.parametrize(
    ("args", "phrase"),
    [
        ([SCORE, "gone.gd"], "no file or folder 'gone.gd'"),
        (["godot4-api/mvoe", "right.gd"], "did you mean move?"),
        (["godot-api/move", "right.gd"], "did you mean godot4-api?"),
        (["move", "right.gd"], "did you mean godot4-api/move?"),
        (["godot4-api", "right.gd"], "name one task"),
        ([SCORE], "give either"),
        ([SCORE, "right.gd", "--jobs", "0"], "--jobs"),
        (["--batch", "gone.jsonl"], "cannot read gone.jsonl"),
    ],
)
def test_wrong_input_gets_one_line_and_status_2(cli, args, phrase):
    assert_one_line_error(cli("grade", *args), 2, phrase)
