"""What is particular to the built-in agent: its requests, its context, and resuming."""

import json
import threading

import pytest

from playgrade.agents.agent import Ending
from playgrade.agents.builtin import prompts
from playgrade.tasks import load_task
from tests.agents.scripted_provider import (
    HttpError,
    Reply,
    Tokens,
    call,
    read_file,
    say,
    shell,
    write_file,
)
from tests.helpers import DOOR

LOCAL = "builtin:compatible:m"


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        (
            "anthropic:claude-opus-5-6",
            ['"max_tokens": 64000', '"effort": "high"', '"cache_control"'],
        ),
        (
            "openai:gpt-6.3-astra",
            ['"max_output_tokens": 64000', '"effort": "high"', '"store": false'],
        ),
        ("google:gemini-3.8-flash", ['"maxoutputtokens": 64000', 'level": "high"']),
        ("xai:grok-4.7", ['tokens": 64000', '"reasoning_effort": "high"']),
        ("openrouter:anthropic/claude-sonnet-5.6", ['tokens": 64000', '"high"', '"cache_control"']),
        ("compatible:qwen", ['tokens": 64000', '"reasoning_effort": "high"']),
    ],
)
def test_the_defaults_reach_the_provider(converse, provider, spec, expected):
    assert converse(f"builtin:{spec}", [say()], price="0").ending is Ending.FINISHED
    sent = json.dumps(provider.requests[0].body).lower()
    assert [part for part in expected if part not in sent] == []


def test_a_mistaken_call_goes_back_as_text(converse, provider):
    calls = (("read_fiel", {}), ("read_file", "{not json"), ("read_file", {"file": "a"}))
    work = converse(LOCAL, [Reply(calls=calls), say(""), say()], price="0")
    assert (work.ending, work.usage.turns) == (Ending.FINISHED, 3)
    unknown, malformed, wrong = provider.requests[-1].tool_results
    assert "did you mean read_file?" in unknown
    assert "not a JSON object" in malformed
    assert "unexpected keyword" in wrong
    assert prompts.UNREADABLE in provider.requests[-1].prompt


class Counting:
    """A model that counts tokens as a provider would, and writes notes when it is asked to."""

    def __init__(self, work):
        self.work, self.sizes, self.summaries, self.forgot = work, [], 0, False

    def __call__(self, request):
        words = [*request.tool_results, request.prompt, json.dumps(request.body["tools"])]
        size = sum(map(len, words)) // 3 + 1500 * request.pictures
        self.sizes.append(size + request.body["max_completion_tokens"])
        notes = f"Summary {self.summaries}." if self.summaries else ""
        self.forgot |= not (request.prompt.startswith("Go.") and notes in request.prompt)
        if prompts.WRITE_NOTES in request.prompt:
            self.summaries += 1
            return say(f"Summary {self.summaries}.", tokens=Tokens(size))
        return Reply(calls=self.work(len(self.sizes)), tokens=Tokens(size))


class TestOnAGame:
    @pytest.fixture
    def task(self):
        return load_task(DOOR)

    def test_three_hundred_turns_with_pictures_stay_inside_the_window(self, converse, provider):
        def work(turn):
            if turn == 1:
                return (("launch", {"window": True}), ("shell", {"command": "seq 9999 > long"}))
            long = [("read_file", {"path": "long"})] * (9 if turn % 50 == 0 else turn % 4 == 0)
            return (*long, ("screenshot", {})) if turn % 5 == 0 else (*long, ("log", {}))

        provider.keeps_requests = False
        model = Counting(work)
        work = converse(LOCAL, model, price="0", turns=300, settings={"context_tokens": 40_000})
        assert (work.ending, work.usage.turns) == (Ending.TURN_LIMIT, 300)
        assert 30_000 < max(model.sizes) <= 40_000
        assert (model.summaries > 5, model.forgot) == (True, False)
        assert sum(step["source"] == "agent" for step in converse.steps()) == 300

    def test_it_resumes_from_its_last_turn_with_its_files_and_its_spending(
        self, converse, provider
    ):
        script = [shell("echo 1 >> a; rm hall.tscn"), shell("echo 2 >> a"), HttpError(503)]
        first = converse(LOCAL, script, price="1000,0")
        assert (first.ending, first.usage.turns) == (Ending.OUTAGE, 2)

        provider.requests.clear()
        script = [shell("git status --short; cat a"), shell("true")]
        second = converse(LOCAL, script, price="1000,0", resume=True, turns=4)

        assert (second.ending, second.usage.turns) == (Ending.TURN_LIMIT, 4)
        assert second.usage.cost == pytest.approx(0.4)
        assert [len(request.tool_results) for request in provider.requests] == [2, 3]
        assert provider.requests[1].tool_results[-1].startswith(" D hall.tscn\n?? a\n1\n2\n")
        assert prompts.RESUMED in provider.requests[1].prompt
        assert second.submission.files == {"a": b"1\n2\n"}
        assert second.submission.deleted == {"hall.tscn"}
        assert sum(step["source"] == "agent" for step in converse.steps()) == 4

    def test_a_reply_whose_tools_were_cut_off_is_not_bought_again(self, converse, provider):
        stop = threading.Event()

        def stop_once_it_is_kept():
            while not list(converse.folder.glob("checkpoints/*.json")):
                stop.wait(0.01)
            stop.set()

        def reply(_):
            threading.Thread(target=stop_once_it_is_kept, daemon=True).start()
            return call("shell", {"command": "echo once >> a; sleep 2"})

        assert converse(LOCAL, reply, price="0", stop=stop).ending is Ending.STOPPED
        work = converse(LOCAL, [say()], price="0", resume=True)
        assert (len(provider.requests), work.usage.turns) == (2, 2)
        assert work.submission.files == {"a": b"once\n"}


def test_a_window_smaller_than_listed_costs_no_more_than_the_conversation(converse, provider):
    too_long = HttpError(400, code="context_length_exceeded")
    script = [read_file("project.godot"), too_long, write_file("score_label.gd", "#"), say()]
    work = converse(LOCAL, script, price="0")
    assert (work.ending, work.submission.files) == (Ending.FINISHED, {"score_label.gd": b"#"})
    assert provider.requests[2].tool_results == []
    assert 'read_file {"path":"project.godot"}' in provider.requests[2].prompt
