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

from playgrade.agents.agent import Budget, Ending
from playgrade.agents.gateway import ANTHROPIC, OPENAI, Ledger, Provider, find_price, serve
from tests.agents.scripted_provider import KEY, HttpError, Tokens, cut_stream, say


@pytest.fixture(params=[ANTHROPIC, OPENAI], ids=lambda dialect: dialect.provider_id)
def dialect(request):
    return request.param


@pytest.fixture
def ask(provider):
    """Send the same request `times` at once. Returns the ledger, and each status and body."""

    def ask(dialect, script, body=None, path=None, times=1, silence=60, **budget):
        provider.script = script
        upstream = dataclasses.replace(Provider.from_environment(dialect), silence_seconds=silence)
        budget = Budget(**{"turns": 9, "seconds": 60, "cost": 5} | budget)
        ledger = Ledger(upstream, "m", find_price(dialect.provider_id, "m", "1,10"), budget)
        body = {"model": "m", "stream": True} | (body or {})
        with tempfile.TemporaryDirectory() as folder:
            sending = _send(ledger, Path(folder, "s"), path or dialect.turn_path, body, times)
            return ledger, asyncio.run(sending)

    return ask


async def _send(ledger, door, path, body, times):
    async def post():
        headers = {"authorization": "mine", "x-api-key": "mine", "cookie": "mine"}
        async with session.post(f"http://gateway{path}", json=body, headers=headers) as response:
            return response.status, await response.text()

    session = aiohttp.ClientSession(connector=aiohttp.UnixConnector(str(door)))
    async with serve(ledger, door, threading.Event()), session:
        return await asyncio.gather(*(post() for _ in range(times)))


def test_the_key_goes_out_and_never_comes_back(ask, dialect, provider):
    _, [(status, text)] = ask(dialect, [say(f"Your key is {KEY}.")])
    (request,) = provider.requests
    assert request.path == {ANTHROPIC: "/v1/messages", OPENAI: "/v1/responses"}[dialect]
    assert request.headers[dialect.key_header].endswith(KEY)
    assert "mine" not in request.headers.values()
    assert status == 200
    assert "Your key is [key]." in text


def test_a_placeholder_key_does_not_garble_the_models_words(ask, dialect, monkeypatch):
    monkeypatch.setenv(dialect.key_variable, "local")
    _, [(_, text)] = ask(dialect, [say("a local variable")])
    assert "a local variable" in text


@pytest.mark.parametrize(
    ("dialect", "body"),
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
    ],
)
def test_only_the_one_models_tokens_can_be_bought(ask, dialect, provider, body):
    ledger, [(status, text)] = ask(dialect, [say()], body)
    assert (status, ledger.ending, provider.requests) == (400, None, [])
    assert "the gateway" in text


@pytest.mark.parametrize("path", ["/v1/files", "/v1/messages/batches", "/responses/x", "/"])
def test_other_paths_are_closed(ask, dialect, provider, path):
    _, [(status, _)] = ask(dialect, [say()], path=path)
    assert (status, provider.requests) == (404, [])


def test_counting_tokens_is_no_turn(ask):
    ledger, [(status, text)] = ask(ANTHROPIC, [], path="/v1/messages/count_tokens", turns=0)
    assert (status, ledger.ending, ledger.kept.turns) == (200, None, 0)
    assert "input_tokens" in text


def test_requests_made_together_do_not_outrun_the_cap(ask, dialect, provider):
    ledger, _ = ask(dialect, [say(delay=0.05)], times=6, turns=2)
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
def test_an_error_that_another_try_would_not_mend(ask, dialect, provider, error, ending, advice):
    ledger, [(status, _)] = ask(dialect, [error, say()])
    assert (ledger.ending, len(provider.requests)) == (ending, 1)
    assert advice in ledger.detail
    assert status == (402 if ending else error.status)


def test_waiting_honours_retry_after_and_is_not_the_agents_time(ask, dialect, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "5")
    slow_down = HttpError(429, headers={"Retry-After": "1.2"}, delay=1.2)
    started = time.monotonic()
    ledger, [(status, _)] = ask(dialect, [slow_down, say()], seconds=1)
    assert (status, ledger.ending) == (200, None)
    assert time.monotonic() - started >= ledger.clock.waited >= 2.4


def test_a_silent_provider_is_an_outage_and_not_a_slow_model(ask, dialect):
    ledger, _ = ask(dialect, [say(delay=60)], silence=0.7, seconds=1)
    assert ledger.ending is Ending.OUTAGE


def test_a_closed_port_is_an_outage(ask, dialect, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv(dialect.address_variable, f"http://{host}")
        monkeypatch.setenv("PLAYGRADE_OUTAGE_SECONDS", "0.2")
        ledger, _ = ask(dialect, [])
    assert ledger.ending is Ending.OUTAGE
    assert host in ledger.detail


def test_a_cut_reply_is_paid_for_but_not_by_the_agent(ask):
    cut = cut_stream("word" * 100, tokens=Tokens(fresh=5000))
    ledger, [(status, _)] = ask(ANTHROPIC, [cut, say()])
    assert (status, ledger.kept.turns, ledger.lost.turns) == (200, 1, 0)
    assert ledger.lost.cost == pytest.approx(0.005 + 0.001)
    assert ledger.kept.cost == pytest.approx(0.0001 + 0.0002)


def test_cut_replies_cannot_spend_without_end(ask, dialect, provider):
    ledger, _ = ask(dialect, [cut_stream("word" * 10_000)], cost=0.05)
    assert (ledger.ending, len(provider.requests)) == (Ending.OUTAGE, 1)


def test_a_reply_that_counts_no_tokens_is_not_free(ask, dialect):
    ledger, _ = ask(dialect, [say("word" * 100, tokens=Tokens(0, 0))])
    assert ledger.kept.input_tokens > 0
    assert ledger.kept.output_tokens == 100


def test_a_dated_snapshot_is_the_model_asked_for(ask, dialect):
    ledger, _ = ask(dialect, [say(model="m-2026-01-31")])
    assert (ledger.ending, ledger.answered_by) == (None, ["m-2026-01-31"])


def test_the_proxy_variables_are_honoured(ask, dialect, provider, monkeypatch):
    monkeypatch.setenv("http_proxy", provider.url)
    monkeypatch.setenv("no_proxy", "none.invalid")
    _, [(status, _)] = ask(dialect, [say()])
    assert status == 200
    assert provider.requests[0].path.startswith(provider.url)  # only a proxy is given a whole URL
