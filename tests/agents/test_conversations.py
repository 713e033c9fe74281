"""The real CLIs and the built-in agent, each way that a conversation can go."""

import itertools
import json
import tempfile
import threading

import pytest

from playgrade.agents.agent import Ending
from playgrade.agents.gateway.clock import Clock
from playgrade.sandbox import Root
from tests.agents.scripted_provider import (
    KEY,
    HttpError,
    Tokens,
    agent_named,
    cut_stream,
    key_variable,
    read_file,
    refuse,
    say,
    write_file,
)

ANSWER = "score_label.gd"
WRITE = write_file(ANSWER, "extends Label\n")
WRITTEN = {ANSWER: b"extends Label\n"}


@pytest.fixture(params=["claude-code", "codex", "gemini-cli", "builtin:anthropic:claude-opus-5-6"])
def vendor(request):
    return request.param


def test_an_answer_is_written_and_priced_exactly(vendor, converse, provider, tmp_path, monkeypatch):
    scratch = tmp_path / ("longer-than-a-socket-address-" * 4)
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    written = 0 if vendor == "gemini-cli" else 4000  # Google has no price for writing
    tokens = Tokens(fresh=1000, output=200, cache_read=30_000, cache_write=written)
    script = [write_file(ANSWER, "extends Label\n", tokens=tokens), say("All done.", tokens=tokens)]

    work = converse(
        f"{vendor.removesuffix(':claude-opus-5-6')}:some-model", script, price="3,15,0.3,3.75"
    )

    assert (work.ending, work.submission.files) == (Ending.FINISHED, WRITTEN)
    assert work.usage.model_dump() == {
        "turns": 2,
        "input_tokens": 62_000 + 2 * written,
        "cache_read_tokens": 60_000,
        "cache_write_tokens": 2 * written,
        "output_tokens": 400,
        "cost": pytest.approx(2 * (0.003 + 0.003 + 0.009 + written * 3.75e-6)),
    }
    assert work.answered_by == ("some-model",)
    assert converse.steps()[-1]["message"] == "All done."
    assert all(KEY in str(request.headers) for request in provider.requests)
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("spec", ["claude-code", "codex"])
def test_the_hosts_own_system_folders_serve_as_the_root(spec, converse):
    work = converse(spec, [WRITE, say()], root=Root())
    assert (work.ending, work.submission.files) == (Ending.FINISHED, WRITTEN)


def test_the_list_price_agrees_with_claude_codes_own_sum(converse):
    tokens = Tokens(fresh=1000, output=200, cache_read=30_000, cache_write=4000)
    work = converse("claude-code:claude-sonnet-4-6", [say(tokens=tokens)])
    summary = json.loads(work.logs["stdout.txt"].splitlines()[-1])
    assert work.usage.cost == pytest.approx(summary["total_cost_usd"]) == 0.03


def test_a_second_conversation_sees_the_earlier_file_and_any_prompt(vendor, converse, provider):
    prompt = f"/clear --help @{ANSWER} é" + " long" * 30_000
    earlier = {ANSWER: b"extends Node # earlier\n"}

    work = converse(vendor, [read_file(ANSWER), WRITE, say()], prompt, earlier)

    assert prompt in provider.requests[0].prompt.replace("\\@", "@")
    assert "# earlier" not in json.dumps(provider.requests[0].body)
    assert "extends Node # earlier" in provider.requests[1].tool_results[0]
    assert (work.ending, work.submission.files) == (Ending.FINISHED, WRITTEN)


def test_transient_faults_are_invisible_to_the_agent(vendor, converse, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "4")
    faults = [HttpError(529), cut_stream("Half a sent")]

    work = converse(vendor, [*faults, WRITE, say(stop="overloaded"), say()], "-p")

    assert (work.ending, work.submission.files) == (Ending.FINISHED, WRITTEN)
    assert work.usage.turns == 2
    assert work.usage.input_tokens > 200
    assert "Half a sent" not in str(work.logs) + str(converse.steps())


@pytest.mark.parametrize(
    ("reply", "ending"),
    [
        (refuse(), Ending.REFUSED),
        (say(stop="output-cap"), Ending.OUTPUT_CAP),
        (say(model="a-cheaper-model"), Ending.WRONG_MODEL),
    ],
)
def test_a_reply_that_ends_the_conversation(vendor, converse, provider, reply, ending):
    work = converse(vendor, [reply, WRITE])
    assert work.ending is ending
    assert len(provider.requests) == 1
    assert work.usage.cost > 0
    credited = () if reply.model else (agent_named(vendor).spec.model,)
    assert (work.answered_by, work.usage.turns) == (credited, len(credited))


def test_a_rejected_key_ends_it_at_once(vendor, converse, provider):
    work = converse(vendor, [HttpError(401, f"Incorrect API key: {KEY}")])
    assert work.ending is Ending.REJECTED
    assert key_variable(vendor) in work.detail
    assert len(provider.requests) == 1
    assert KEY not in repr(work)


def test_an_outage_is_not_the_models_fault(vendor, converse, provider):
    work = converse(vendor, [WRITE, HttpError(503, "Back soon")])
    assert work.ending is Ending.OUTAGE
    assert "Back soon" in work.detail
    assert len(provider.requests) > 2
    assert work.usage.turns == 1


def test_an_overflowing_context_is_the_agents_own_error(vendor, converse):
    too_long = HttpError(400, f"prompt is too long for {KEY}", "invalid_request_error")
    work = converse(vendor, [WRITE, too_long])
    assert (work.ending, work.submission.files) == (Ending.AGENT_ERROR, WRITTEN)
    assert "prompt is too long" in work.detail
    assert KEY not in repr(work)


def test_a_provider_that_declines_the_very_first_request_rejects_the_run(vendor, converse):
    work = converse(vendor, [HttpError(400, "Unknown parameter", "invalid_request_error")])
    assert work.ending is Ending.REJECTED
    assert "Unknown parameter" in work.detail


@pytest.mark.parametrize(
    ("budget", "ending"), [({"turns": 2}, Ending.TURN_LIMIT), ({"cost": 0.15}, Ending.COST_LIMIT)]
)
def test_a_spent_budget_leaves_the_work_as_it_stands(vendor, converse, provider, budget, ending):
    work = converse(vendor, [WRITE], price="1000,0", **budget)
    assert (work.ending, work.submission.files) == (ending, WRITTEN)
    assert len(provider.requests) == work.usage.turns == 2


def test_the_time_limit_cuts_a_reply_and_counts_its_tokens(vendor, converse, monkeypatch):
    chunks, hear_data = itertools.count(), Clock.hear_data

    def hear_data_and_grow_late(clock):
        hear_data(clock)
        if next(chunks) == 10:  # by now the words are in, and the stream only idles
            clock._started -= 3600

    monkeypatch.setattr(Clock, "hear_data", hear_data_and_grow_late)
    work = converse(vendor, [say("word" * 500, stop="endless")], seconds=3600)
    assert (work.ending, work.usage.output_tokens) == (Ending.TIME_LIMIT, 500)


def test_stopping_does_not_wait_for_the_provider(vendor, converse):
    stop = threading.Event()

    def stop_and_hang(_):
        stop.set()
        return say(delay=3600)

    work = converse(vendor, stop_and_hang, stop=stop)
    assert work.ending is Ending.STOPPED


def test_a_cli_that_never_reaches_the_model_is_the_machines_fault(converse, provider):
    work = converse("codex", [say()], prompt="")
    assert work.ending is Ending.MACHINE_FAULT
    assert "prompt" in work.detail
    assert provider.requests == []


def test_a_long_log_is_cut_between_lines(converse):
    work = converse("claude-code", [say("word " * 300_000)])
    lines = [json.loads(line) for line in work.logs["stdout.txt"].splitlines()]
    assert (lines[0]["subtype"], lines[-1]["type"]) == ("init", "cut")
    assert len(work.logs["stdout.txt"]) < 1 << 20
