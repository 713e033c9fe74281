import csv
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.report.sheet import Sheet
from playgrade.report.statistics import percent
from tests.helpers import assert_one_line_error
from tests.report.made_up import MadeUpRun, field_of
from tests.report.published import CREDIT, CSV


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "results.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def shown(entry):
    return percent(entry["rate"]), percent((entry["high"] - entry["low"]) / 2)


def test_every_published_figure_is_reproduced(figures, saved):
    found = figures(saved(CSV))
    models, (board,) = found["models"], found["boards"]
    assert [model["model"] for model in models] == list(CREDIT)
    rates = [(80, 19), (73, 21), (67, 22), (60, 22), (60, 22), (53, 23), (33, 22), (20, 19)]
    assert list(map(shown, models)) == rates
    tasks = {task["task"]: shown(task) for task in board["tasks"]}
    assert [tasks[f"task-{n}"] for n in (1, 8, 3, 10)] == [(0, 16), (13, 22), (38, 28), (100, 16)]
    kinds = [(kind["kind"], percent(kind["rate"])) for kind in board["kinds"]]
    assert (kinds[0], kinds[-1]) == (("feature", 38), ("change", 81))
    assert [percent(each["partial"]) for each in (board, models[0], models[-1])] == [83, 94, 68]
    misses = board["near_misses"]
    assert percent(misses["credited"] / misses["failed"]) == 89
    assert percent(misses["median_credit"]) == 79
    assert len(board["unsolved"]) == 2
    assert {model["cost"] for model in models} == {None}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: re.sub(r";(\d)\.(\d+)\n", r";\1,\2\n", text.replace(",", ";")),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("true", "TRUE").replace("false", "FALSE"),
        lambda text: text.replace("model,task,kind,passed", "Model, TASK ,Kind,Passed"),
        lambda text: text.replace("\n", "\n\n,,,,\n"),
        lambda text: 'Results, "final\n\n' + text,
        lambda text: text.replace(",", "\t"),
        lambda text: re.sub(r",(\d\.\d+)\n", lambda m: f",{float(m[1]):.0%}\n", text),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_report(figures, saved, resave):
    assert figures(saved(resave(CSV))) == figures(saved(CSV))


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ("", "needs a header with model, task, passed"),
        ("model,task\na,b\n", "no column named passed"),
        (CSV.encode("utf-16"), "UTF-8"),
        ("model,task,passed\na,t,maybe\n", "line 2: passed is 'maybe'"),
        ("model,task,passed,partial\na,t,0,77\n", "line 2: partial is '77', over 1"),
        ("model,task,passed,partial\na,t,0,0,77\n", "line 2: 5 cells"),
        ("model,task,passed\na,t,1\na,u\n", "line 3: 2 cells"),
        ('model,task,passed,reason,x\na,t,0,"oops,\na,u,1,,\n', "line 2: a quote is never closed"),
        ("model;task;passed;cost\na;t;1;1,234\n", "two ways"),
        ("model,task,passed,cost\na,t,1,-1\n", "not a number of 0 or more"),
        ("model,task,passed,run\na,t,1,1\na,t,0,1\n", "line 3: run 1 of a at t is given twice"),
        ("model,task,passed\na,t,1\nA,u,0\n", "spell it one way"),
        ("model,task,passed\na,t,1\nTotal,,1\n", "line 3: it names no task"),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_be_trusted_gets_its_cause(report, saved, content, phrase):
    assert_one_line_error(report(saved(content)), 2, phrase)


@given(cents=st.integers(0, 10**11), form=st.sampled_from(["{:.2f}", "{:,.2f}", "${:,.4f}"]))
def test_numbers_are_read_with_either_decimal_mark(tmp_path_factory, cents, form):
    path = tmp_path_factory.getbasetemp() / "numbers.csv"
    written = form.format(cents / 100)
    path.write_text(f"id;cost\n1;{written}\n2;{written.translate(str.maketrans('.,', ',.'))}\n")
    sheet = Sheet(path, ["id", "cost"], ["cost"])
    assert [sheet.number(row, "cost") for _, row in sheet.rows()] == [cents / 100] * 2


def test_an_export_is_read_back_as_the_same_boards(report, tmp_path):
    field_of(tmp_path / "runs/a", 3, 4, runs=2)
    field_of(tmp_path / "runs/b", 2, 3, seed=2)
    table = report("runs", "--csv", "out.csv").stdout
    assert report("out.csv").stdout == table
    assert_one_line_error(report("out.csv", "--csv", "./out.csv"), 2, "would overwrite")


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(report, tmp_path):
    MadeUpRun(tmp_path / "run", ["\x1b[2J[red]m"], ["t"], text="=1;=2\n", suite="@x").add(
        "\x1b[2J[red]m", "t", failed=[2]
    )
    text = report("run", "--csv", "-").stdout
    (row,) = csv.DictReader(text.splitlines())
    assert (row["reason"], row["suite"]) == ("'=1;=2\\nit stayed shut", "'@x")
    assert "\"'=1;=2" in text
    assert "builtin:\\x1b[2J[red]m " in report("run").stdout
