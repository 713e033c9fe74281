import pytest

import playgrade
from playgrade.driver import conformance
from playgrade.engines.godot.play import connection, project
from playgrade.engines.godot.play.self_test import TEST_WORLD
from playgrade.errors import MachineError
from playgrade.tasks.tree import scan_project
from tests.helpers import busy_processes


@pytest.mark.parametrize("window", [False, True], ids=["no window", "window"])
@pytest.mark.parametrize("trial", conformance.EVERYTHING, ids=lambda trial: trial.__name__)
def test_godot_conforms(engine, trial, window):
    with engine.prepare(scan_project(TEST_WORLD), None) as build:
        assert list(conformance.failures(build, [trial], window)) == []


def digest_of_a_play(seed):
    with playgrade.play(TEST_WORLD, seed=seed) as game:
        game.click("Beep")
        game.tap("advance", 595)
        chaos = game.find("Chaos")
        assert chaos.get("contacts") and chaos.get("sounds_ended") and max(chaos.get("paths")) > 0
        return game.digest()


def test_twenty_plays_give_one_digest_even_on_a_busy_machine(engine):
    """The world uses randomize(), the clock, sound, navigation and Jolt."""
    digests = {digest_of_a_play(7) for _ in range(10)}
    with busy_processes(2):
        digests |= {digest_of_a_play(7) for _ in range(10)}
    assert len(digests) == 1
    assert digest_of_a_play(8) not in digests


@pytest.mark.parametrize("broken", ["clock", "audio"])
def test_an_engine_on_which_play_would_not_repeat_is_refused(engine, tmp_path, monkeypatch, broken):
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path))
    if broken == "clock":  # as if the engine read a clock that the library does not replace
        real = connection.sealed.our_files

        def without_the_clock(scripts):
            files = dict(real(scripts))
            library = "/playgrade/preload.so"
            files[library] = files[library].replace(b"gettimeofday\0", b"gettimeofdaz\0")
            return files

        monkeypatch.setattr(connection.sealed, "our_files", without_the_clock)
    else:  # as if its audio thread slept for another span
        monkeypatch.setitem(project._FIXED_SETTINGS, "audio/driver/mix_rate", "48000")
    with pytest.raises(MachineError, match="do not play repeatably"):
        engine.prepare(scan_project(TEST_WORLD), None)
