import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.agents.gateway.dialect import Tokens
from playgrade.agents.gateway.prices import find_price
from playgrade.agents.gateway.reply import seconds_to_wait
from playgrade.agents.gateway.services import SERVICES
from playgrade.agents.gateway.wire import events_in
from playgrade.errors import InputError

DIALECTS = {name: service.dialect for name, service in SERVICES.items()}
FIELDS = """
type message message_start error response usage delta model status failed item content tools
input input_tokens output_tokens input_tokens_details cached_tokens cache_write_tokens
cache_read_input_tokens cache_creation ephemeral_1h_input_tokens messages role user assistant tool
choices tool_calls function index candidates parts functionCall functionResponse usageMetadata
contents source data image_url text output tool_use
"""
WORDS = st.sampled_from(FIELDS.split())
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=8,
)
EVENTS = st.lists(st.dictionaries(WORDS, VALUES, min_size=1, max_size=4), max_size=3)


@given(EVENTS, st.sampled_from(["\n", "\r\n", "\r"]), st.integers(0, 300))
def test_a_stream_cut_anywhere_yields_only_whole_events(events, newline, cut):
    text = "".join(f": ping\nevent: e\ndata: {json.dumps(event)}\n\n" for event in events)
    stream = text.replace("\n", newline).encode()
    assert list(events_in(stream)) == events
    read = list(events_in(stream[:cut]))
    assert read == events[: len(read)]


@given(st.binary())
def test_any_bytes_yield_only_objects(body):
    assert all(isinstance(event, dict) for event in events_in(b"data: " + body + b"\n\n"))


@given(st.sampled_from(list(DIALECTS.values())), EVENTS)
def test_events_of_any_shape_can_be_read_and_priced(dialect, events):
    assert find_price("openai", "m", "1,2,3,4").of(dialect.read(events).tokens) >= 0
    assert all(isinstance(dialect.forbidden_part(event), str | None) for event in events)
    assert all(isinstance(told.parts, list) for event in events for told in dialect.told(event))


def test_replies_that_are_not_streamed_are_read_too():
    usage = {"input_tokens": 5, "output_tokens": 7}
    for dialect, whole in (
        (DIALECTS["anthropic"], {"type": "message", "model": "m", "usage": usage}),
        (DIALECTS["openai"], {"status": "completed", "model": "m", "usage": usage}),
    ):
        reading = dialect.read(events_in(json.dumps(whole).encode()))
        assert (reading.complete, reading.model, reading.tokens) == (True, "m", Tokens(5, 7))


@given(st.text() | st.floats().map(str) | st.datetimes().map(format_datetime))
def test_any_retry_after_is_a_finite_wait(header):
    assert 0 <= seconds_to_wait(header) < float("inf")


def test_retry_after_may_be_a_date():
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    assert seconds_to_wait(soon) == pytest.approx(100, abs=10)


@given(st.text("0123456789.,-e naifs", max_size=12))
def test_any_price_is_taken_or_refused_by_name(text):
    try:
        price = find_price("openai", "m", text)
    except InputError as error:
        assert "--price m=" in str(error)
    else:
        assert price.of(Tokens(10, 10, 2, 3, 1)) >= 0
