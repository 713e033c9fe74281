"""All that is settled before a model is called: names, prices, keys and installs."""

import base64
import hashlib
import json
import platform
import subprocess
import sys

import pytest

from playgrade.agents.gateway.dialect import Tokens
from playgrade.agents.gateway.model_names import is_same_model
from playgrade.agents.gateway.prices import find_price
from playgrade.agents.vendor.release import Package, Release
from playgrade.errors import InputError, MachineError
from tests.agents.scripted_provider import agent_named


@pytest.mark.parametrize(
    "spec",
    ["codex:gpt-99", "codex:gpt-5-nano-turbo", "claude-code:claude-3-haiku-2", "claude-code:opus"],
)
def test_a_model_with_no_price_of_its_own_is_refused(spec):
    with pytest.raises(InputError, match=f"--price {spec.partition(':')[2]}="):
        agent_named(spec)
    assert agent_named(spec, "0").model == spec.partition(":")[2]


@pytest.mark.parametrize(
    ("provider_id", "model", "given", "dollars"),
    [
        ("anthropic", "claude-haiku-4-5-20251001", None, 0.04 + 0.05 + 0.003 + 0.025 + 0.02),
        ("openai", "gpt-5", None, 0.0875 + 0.1 + 0.00375),
        ("openai", "gpt-5", "2,10", 0.2 + 0.1),
        ("openai", "mine", "2,10,1,3", 0.08 + 0.1 + 0.03 + 0.09),
        ("openai", "mine", "0", 0),
    ],
)
def test_each_kind_of_token_has_its_price(provider_id, model, given, dollars):
    tokens = Tokens(100_000, 10_000, cache_read=30_000, cache_write=30_000, cache_write_1h=10_000)
    assert find_price(provider_id, model, given).of(tokens) == pytest.approx(dollars)


@pytest.mark.parametrize("price", ["", "3", "1,2,3", "-1,2", "nan,1", "$1,$2"])
def test_a_malformed_price_is_refused(price):
    with pytest.raises(InputError, match="is not a price"):
        agent_named("codex:mine", price)


@pytest.mark.parametrize(
    ("asked", "answered", "is_same"),
    [
        ("claude-haiku-4-5", "claude-haiku-4-5-20251001", True),
        ("claude-opus-4-0", "claude-opus-4-20250514", True),
        ("gpt-5", "gpt-5-2025-08-07", True),
        ("anthropic/claude-sonnet-4.5:nitro", "anthropic/claude-4.5-sonnet-20250929", True),
        ("grok-4", "grok-4-0709", True),
        ("claude-opus-4-5", "claude-opus-5-4", False),
        ("gpt-5", "gpt-5-mini-2025-08-07", False),
        ("claude-opus-5", "claude-opus-5-6", False),
        ("gpt-4o-2024-05-13", "gpt-4o-2024-08-06", False),
    ],
)
def test_which_names_are_one_model(asked, answered, is_same):
    assert is_same_model(asked, answered) is is_same


@pytest.mark.parametrize(
    ("spec", "variable", "value"),
    [
        ("claude-code", "ANTHROPIC_API_KEY", ""),
        ("codex", "OPENAI_API_KEY", " "),
        ("codex", "OPENAI_API_KEY", "two\nlines"),
        ("codex", "OPENAI_BASE_URL", "localhost:8000"),
        ("builtin:xai:grok-4.7", "XAI_API_KEY", ""),
        ("builtin:compatible:m", "COMPATIBLE_BASE_URL", ""),
        ("codex", "PLAYGRADE_OUTAGE_SECONDS", "soon"),
    ],
)
def test_a_bad_setting_is_named_before_any_download(
    provider, monkeypatch, tmp_path, spec, variable, value
):
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path))
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable):
        agent_named(spec, "0").prepare([])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spec", "phrase"),
    [
        ("builtin", "builtin:PROVIDER:MODEL"),
        ("builtin:gpt-5", "builtin:PROVIDER:MODEL"),
        ("builtin:antropic:m", "did you mean anthropic?"),
        ("builtin:compatible:gpt-5", "--price gpt-5="),
        ("command:nowhere:openai:gpt-5", "an executable file named run"),
        ("codex+./nowhere", "an executable file named run"),
        ("noop:gpt-5", "takes no model"),
    ],
)
def test_a_malformed_agent_is_refused(spec, phrase):
    with pytest.raises(InputError, match=phrase):
        agent_named(spec)


def test_whatever_changes_results_changes_the_harness(tmp_path):
    (tmp_path / "run").write_text("#!/bin/sh\n")
    (tmp_path / "run").chmod(0o755)
    agents = [agent_named("codex"), agent_named("codex", "1,1"), agent_named("codex", effort="low")]
    agents.append(agent_named(f"codex+{tmp_path}"))
    (tmp_path / "library.py").write_text("")
    agents.append(agent_named(f"codex+{tmp_path}"))
    assert len({agent.version for agent in agents}) == len(agents)
    (tmp_path / "run").write_bytes(b"#!/bin/sh\r\n")
    with pytest.raises(InputError, match="save it with LF"):
        agent_named(f"codex+{tmp_path}")


def test_a_release_is_installed_only_if_its_checksum_matches(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_update_notifier", "false")
    (tmp_path / "package").mkdir()
    (tmp_path / "package/package.json").write_text(json.dumps({"name": "p", "version": "1.0.0"}))
    (tmp_path / "package/tool").write_text("the program")
    subprocess.run(["tar", "czf", "p.tgz", "package"], cwd=tmp_path, check=True)

    def release_of(content):
        sha512 = base64.b64encode(hashlib.sha512(content).digest()).decode()
        package = Package(str(tmp_path / "p.tgz"), sha512, "package")
        return Release("p", "1", ("tool",), {platform.machine(): package})

    with pytest.raises(MachineError, match="checksum"):
        release_of(b"another archive").install()
    release = release_of((tmp_path / "p.tgz").read_bytes())
    assert not release.is_installed
    assert [path.read_text() for path in release.install().iterdir()] == ["the program"]
    assert release.is_installed


def test_the_controls_and_the_pins_do_not_load_the_gateway():
    script = (
        "import sys, playgrade.agents.vendor.releases, playgrade.agents.registry as registry;"
        "registry.make_agent(registry.AgentSpec('noop'));"
        "print({'aiohttp', 'genai_prices'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
