"""The gateway's rules, met as an agent with a shell would meet them: by plain HTTP."""

import asyncio
import dataclasses
import socket
import tempfile
import threading
import time
from pathlib import Path

import aiohttp
import pytest

from playgrade.agents.account import Account
from playgrade.agents.agent import Budget, Ending
from playgrade.agents.gateway.door import open_door
from playgrade.agents.gateway.server import serve
from playgrade.agents.gateway.services import SERVICES
from tests.agents.scripted_provider import (
    KEY,
    HttpError,
    Tokens,
    agent_named,
    cut_stream,
    refuse,
    say,
)

ANTHROPIC, OPENAI, GOOGLE, CHAT = (SERVICES[n] for n in ("anthropic", "openai", "google", "xai"))


@pytest.fixture(params=[ANTHROPIC, OPENAI, GOOGLE, CHAT], ids=lambda service: service.name)
def service(request):
    return request.param


@pytest.fixture
def ask(provider):
    """Send the same request `times` at once. Returns the ledger, and each status and body."""

    def ask(service, script, body=None, path=None, times=1, silence=60, **budget):
        provider.script = script
        budget = Budget(**{"turns": 9, "seconds": 60, "cost": 5} | budget)
        streamed = {"model": "m", "stream": True, "stream_options": {"include_usage": True}}
        body = ({"contents": []} if service is GOOGLE else streamed) | (body or {})
        path = path or service.dialect.turn_paths[0].replace("{model}", "m")
        with tempfile.TemporaryDirectory() as folder:
            agent = agent_named(f"builtin:{service.name}:m", "1,10")
            ledger = agent.ledger(budget, Path(folder), Account())
            ledger.provider = dataclasses.replace(ledger.provider, silence_seconds=silence)
            return ledger, asyncio.run(_send(ledger, Path(folder, "s"), path, body, times))

    return ask


async def _send(ledger, door, path, body, times):
    async def post():
        headers = {"authorization": "mine", "x-api-key": "mine", "cookie": "mine"}
        async with session.post(f"http://gateway{path}", json=body, headers=headers) as response:
            return response.status, await response.text()

    session = aiohttp.ClientSession(connector=aiohttp.UnixConnector(str(door)))
    async with open_door(ledger, threading.Event()) as opened, serve(opened, door), session:
        return await asyncio.gather(*(post() for _ in range(times)))


def test_the_key_goes_out_and_never_comes_back(ask, service, provider):
    _, [(status, text)] = ask(service, [say(f"Your key is {KEY}.")])
    (request,) = provider.requests
    paths = {ANTHROPIC: "/v1/messages", OPENAI: "/v1/responses", CHAT: "/v1/chat/completions"}
    assert request.path == paths.get(service, "/v1beta/models/m:streamGenerateContent")
    assert request.headers[service.dialect.key_header].endswith(KEY)
    assert "mine" not in request.headers.values()
    assert status == 200
    assert "Your key is [key]." in text


def test_a_placeholder_key_does_not_garble_the_models_words(ask, service, monkeypatch):
    monkeypatch.setenv(service.key_variable, "local")
    _, [(_, text)] = ask(service, [say("a local variable")])
    assert "a local variable" in text


ELSEWHERE = "https://example.invalid/a.png"


def _holding(messages, blocks, block):
    return {messages: [{"role": "user", blocks: [block]}]}


@pytest.mark.parametrize(
    ("service", "body"),
    [
        (ANTHROPIC, {"model": "another"}),
        (ANTHROPIC, {"tools": [{"type": "web_search_20250305", "name": "web_search"}]}),
        (ANTHROPIC, {"mcp_servers": [{"name": "mine"}]}),
        (ANTHROPIC, {"speed": "fast"}),
        (OPENAI, {"model": "another"}),
        (OPENAI, {"tools": [{"type": "web_search"}]}),
        (OPENAI, {"input": [{"tools": [{"type": "namespace", "tools": [{"type": "mcp"}]}]}]}),
        (OPENAI, {"service_tier": "priority"}),
        (OPENAI, {"background": True}),
        (GOOGLE, {"tools": [{"googleSearch": {}}]}),
        (GOOGLE, {"tools": {"url_context": {}}}),
        (GOOGLE, {"cached_content": "cachedContents/x"}),
        (CHAT, {"plugins": [{"id": "web"}]}),
        (CHAT, {"search_parameters": {}}),
        (CHAT, {"stream_options": {}}),
        # A provider would fetch these for the agent.
        (ANTHROPIC, _holding("messages", "content", {"source": {"type": "url", "url": ELSEWHERE}})),
        (OPENAI, _holding("input", "output", {"image_url": ELSEWHERE})),
        (OPENAI, _holding("input", "content", {"file_id": "file-1"})),
        (GOOGLE, _holding("contents", "parts", {"file_data": {"file_uri": ELSEWHERE}})),
        (CHAT, _holding("messages", "content", {"image_url": {"url": ELSEWHERE}})),
        (CHAT, _holding("messages", "content", {"file": {"file_data": ELSEWHERE}})),
    ],
)
def test_only_the_one_models_tokens_can_be_bought(ask, service, provider, body):
    ledger, [(status, text)] = ask(service, [say()], body)
    assert (status, ledger.ending, provider.requests) == (400, None, [])
    assert "the gateway" in text


@pytest.mark.parametrize(
    "path",
    [
        "/v1/files",
        "/v1/messages/batches",
        "/responses/x",
        "/",
        "/v1beta/models/other:generateContent",
    ],
)
def test_other_paths_are_closed(ask, service, provider, path):
    _, [(status, _)] = ask(service, [say()], path=path)
    assert (status, provider.requests) == (404, [])


def test_counting_tokens_is_no_turn(ask):
    ledger, [(status, text)] = ask(ANTHROPIC, [], path="/v1/messages/count_tokens", turns=0)
    assert (status, ledger.ending, ledger.kept.turns) == (200, None, 0)
    assert "input_tokens" in text


def test_requests_made_together_do_not_outrun_the_cap(ask, service, provider):
    ledger, _ = ask(service, [say(delay=0.05)], times=6, turns=2)
    assert (ledger.ending, len(provider.requests)) == (Ending.TURN_LIMIT, 2)


@pytest.mark.parametrize(
    ("error", "ending", "advice"),
    [
        (HttpError(403), Ending.REJECTED, "_API_KEY"),
        (HttpError(402), Ending.REJECTED, "out of credit"),
        (HttpError(429, code="insufficient_quota"), Ending.REJECTED, "out of credit"),
        (HttpError(400, "Your credit balance is too low"), Ending.REJECTED, "out of credit"),
        (HttpError(404, "model: m"), Ending.REJECTED, "the model's name"),
        (HttpError(400, code="model_not_found"), Ending.REJECTED, "the model's name"),
        (HttpError(307, headers={"Location": "/elsewhere"}), Ending.REJECTED, "_BASE_URL"),
        (HttpError(400, code="invalid_prompt"), Ending.REFUSED, "filter"),
        (HttpError(403, code="cyber_policy"), Ending.REFUSED, "filter"),
        (HttpError(429, headers={"Retry-After": "3600"}), Ending.OUTAGE, "kept failing"),
        # What a model can cause goes back to its agent.
        (HttpError(400, code="context_length_exceeded"), None, ""),
        (HttpError(500, code="exceed_context_size_error"), None, ""),
        (HttpError(429, "Request too large for m on tokens per min"), None, ""),
        (HttpError(413), None, ""),
        (HttpError(400, "No tool is named 'Your credit balance is too low'"), None, ""),
    ],
)
def test_an_error_that_another_try_would_not_mend(ask, service, provider, error, ending, advice):
    ledger, [(status, _)] = ask(service, [error, say()])
    assert (ledger.ending, len(provider.requests)) == (ending, 1)
    assert advice in ledger.detail
    assert status == (402 if ending else error.status)


def test_waiting_honours_retry_after_and_is_not_the_agents_time(ask, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "20")
    slow_down = HttpError(429, headers={"Retry-After": "1.2"}, delay=1.2)
    started = time.monotonic()
    ledger, [(status, _)] = ask(CHAT, [slow_down, say()])
    assert (status, ledger.ending) == (200, None)
    assert ledger.clock.used + 2.4 <= time.monotonic() - started
    assert time.monotonic() - started >= ledger.clock.waited >= 2.4


def test_a_silent_provider_is_an_outage_and_not_a_slow_model(ask):
    ledger, _ = ask(ANTHROPIC, [say(delay=600)], silence=2.5, seconds=2)
    assert ledger.ending is Ending.OUTAGE


def test_a_closed_port_is_an_outage(ask, service, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv(service.address_variable, f"http://{host}")
        monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "0.2")
        ledger, _ = ask(service, [])
    assert ledger.ending is Ending.OUTAGE
    assert host in ledger.detail


def test_a_cut_reply_is_paid_for_but_not_by_the_agent(ask):
    cut = cut_stream("word" * 100, tokens=Tokens(fresh=5000))
    ledger, [(status, _)] = ask(ANTHROPIC, [cut, say()])
    assert (status, ledger.kept.turns, ledger.lost.turns) == (200, 1, 0)
    assert ledger.lost.cost == pytest.approx(0.005 + 0.001)
    assert ledger.kept.cost == pytest.approx(0.0001 + 0.0002)


def test_cut_replies_cannot_spend_without_end(ask, service, provider):
    ledger, _ = ask(service, [cut_stream("word" * 10_000)], cost=0.05)
    assert (ledger.ending, len(provider.requests)) == (Ending.OUTAGE, 1)


def test_a_reply_that_counts_no_tokens_is_not_free(ask, service):
    ledger, _ = ask(service, [say("word" * 100, tokens=Tokens(0, 0))])
    assert ledger.kept.input_tokens > 0
    assert ledger.kept.output_tokens == 100


@pytest.mark.parametrize(
    ("reply", "ending"),
    [
        (refuse(), Ending.REFUSED),
        (say(stop="output-cap"), Ending.OUTPUT_CAP),
        (say(model="another"), Ending.WRONG_MODEL),
    ],
)
def test_a_reply_that_ends_the_conversation(ask, service, reply, ending):
    ledger, [(status, _)] = ask(service, [reply])
    assert (status, ledger.ending) == (402, ending)


def test_faults_are_retried_and_cost_the_agent_nothing(ask, service, provider, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "60")
    monkeypatch.setattr("random.uniform", lambda *_: 0.001)
    faults = [HttpError(429), HttpError(503), cut_stream(), say(stop="overloaded")]
    tokens = Tokens(fresh=1000, cache_read=2000, output=400)
    ledger, [(status, _)] = ask(service, [*faults, say(tokens=tokens)], turns=1)
    assert (status, ledger.ending, len(provider.requests)) == (200, None, 5)
    kept = ledger.kept
    assert (kept.turns, kept.cache_read_tokens, kept.output_tokens) == (1, 2000, 400)
    assert (kept.cost, ledger.lost.cost > 0) == (pytest.approx(0.003 + 0.004), True)


def test_a_dated_snapshot_is_the_model_asked_for(ask, service):
    ledger, _ = ask(service, [say(model="m-2026-01-31")])
    assert (ledger.ending, ledger.answered_by) == (None, ("m-2026-01-31",))


def test_the_proxy_variables_are_honoured(ask, service, provider, monkeypatch):
    monkeypatch.setenv("http_proxy", provider.url)
    monkeypatch.setenv("no_proxy", "none.invalid")
    _, [(status, _)] = ask(service, [say()])
    assert status == 200
    assert provider.requests[0].path.startswith(provider.url)  # only a proxy is given a whole URL
