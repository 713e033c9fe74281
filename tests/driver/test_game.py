import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playgrade
from playgrade.checks import CheckFailed, NotFound, Reading, is_audible
from playgrade.driver.phrases import matcher
from tests.helpers import FIXTURES, HALL, HALL_SCRIPT, hall_settings, hall_with


@pytest.fixture
def hall(engine):
    with playgrade.play(HALL) as game:
        yield game


def test_a_rule_is_held_on_every_frame_and_names_the_one_that_broke_it(hall):
    hall.hold("Right")
    rule = hall.always("the player stays left", lambda at: at.x < 41, hall.find("Player").watch())
    with pytest.raises(CheckFailed, match=r"stays left, but saw \(42, 90\), at frame 11"), rule:
        hall.step(200)


def test_a_recording_follows_a_thing_until_it_is_gone(hall):
    player, sign = hall.find("Player"), hall.find(type="Label")
    hall.hold("Right")
    recorded = hall.record(3, player.watch(), sign.watch())
    assert recorded == [((x, 90), sign.position) for x in (22, 24, 26)]
    assert recorded[-1][0].x == player.position.x
    sign.call("queue_free")
    assert hall.record(3, sign.watch())[-1] is None


def test_a_wait_ends_at_the_first_frame_that_holds_or_says_what_it_waited_for(hall):
    player = hall.find("Player")
    hall.hold("ui_right")
    assert hall.until(lambda: player.position.x >= 39.9, within=60) == 10
    with pytest.raises(CheckFailed, match=r"player.position.x > 999.* within 5 frames.*frame 15"):
        hall.until(lambda: player.position.x > 999, within=5)


def test_a_control_has_the_same_past_and_no_further_input(hall):
    hall.hold("Right")
    hall.step(10)
    with hall.control() as control:
        assert control.digest() == hall.digest()
        hall.step(10)
        control.catch_up(hall)
        assert [round(g.find("Player").position.x) for g in (hall, control)] == [60, 40]


def test_a_picture_can_be_taken_at_any_time(hall, tmp_path):
    hall.tap("Right", 40)
    before = hall.digest()
    picture = hall.picture()
    assert (hall.session.window, hall.digest()) == (True, before)
    assert picture.crop(hall.find("Player").box).colour == (1, 1, 1)
    picture.save(tmp_path / "now.png")
    assert (tmp_path / "now.png").read_bytes().startswith(b"\x89PNG")


def test_slips_get_the_nearest_name(hall):
    with pytest.raises(NotFound, match="did you mean Player"):
        hall.find("Playr")
    with pytest.raises(playgrade.InputError, match="did you mean ui_right"):
        hall.hold("ui_rigth")


def test_a_game_outlives_the_thread_that_started_it(engine):
    playing, games = playgrade.play(HALL), []
    starter = threading.Thread(target=lambda: games.append(playing.__enter__()))
    starter.start()
    starter.join()
    games[0].step(600)
    assert games[0].frame == 600
    playing.__exit__(None, None, None)


@pytest.mark.parametrize(("method", "heard"), [("play", True), ("stop", False), ("get_bus", False)])
def test_a_sound_is_told_from_the_music_behind_it(engine, method, heard):
    with playgrade.play(FIXTURES / "stage") as game:
        game.find("Stage").call(
            "build",
            "put(AudioStreamPlayer.new(), {stream = tone(70)}).play()\n"
            "put(AudioStreamPlayer.new(), {stream = tone(), name = 'Beep', volume_db = -12})",
        )
        game.step(12)
        with game.control() as control:
            game.find("It" if method == "stop" else "Beep").call(method)
            game.step(10)
            since = game.frame
            game.step(20)
            assert bool(is_audible(game, since, control)) == heard


@pytest.mark.parametrize(
    "waits",
    [
        "var eye = VisibleOnScreenNotifier2D.new()\n\tadd_child(eye)\n\tawait eye.screen_entered",
        "add_child(Camera3D.new())\n\tvar eye = VisibleOnScreenNotifier3D.new()\n\teye.position.z = -5"
        "\n\tadd_child(eye)\n\tawait eye.screen_entered",
        "await RenderingServer.frame_post_draw",
        "await RenderingServer.frame_pre_draw",
        "Input.mouse_mode = Input.MOUSE_MODE_CAPTURED\n\tassert(Input.mouse_mode == 2)",
        "var puff = GPUParticles2D.new()\n\tpuff.process_material = ParticleProcessMaterial.new()"
        "\n\tpuff.one_shot = true\n\tadd_child(puff)\n\tpuff.restart()\n\tawait puff.finished",
        "var until = Time.get_ticks_msec() + 500\n\twhile Time.get_ticks_msec() < until: pass",
    ],
    ids=[
        "2D notifier",
        "3D notifier",
        "frame drawn",
        "frame about to be drawn",
        "captured mouse",
        "particles",
        "busy wait",
    ],
)
def test_a_game_that_depends_on_being_shown_is_not_left_waiting(engine, tmp_path, waits):
    script = f'{HALL_SCRIPT}func _ready():\n\t{waits}\n\t$Sign.text = "Done"\n'
    with playgrade.play(hall_with(tmp_path / "game", {"hall.gd": script})) as game:
        game.step(150)
        assert game.find("Sign").get("text") == "Done"


def test_particles_alone_do_not_cost_a_game_its_speed(engine):
    with playgrade.play(FIXTURES / "stage") as game:
        game.find("Stage").call("build", "put(CPUParticles2D.new())\nput(CPUParticles3D.new())")
        game.step(30)
        assert not game.session.window


def test_an_ordinary_project_just_works_and_is_left_untouched(engine, tmp_path):
    """CRLF, spaces and accents, a subfolder, a main scene by uid, a link, and a plugin that hangs."""
    scene = (HALL / "hall.tscn").read_text().replace("format=3", 'format=3 uid="uid://c8hall"')
    settings = hall_settings('[editor_plugins]\nenabled=["res://addons/stuck/plugin.cfg"]\n')
    files = {
        "project.godot": settings.replace("res://hall.tscn", "uid://c8hall"),
        "salle d'été/hall.tscn": scene.replace("res://hall.gd", "res://linked/hall.gd"),
        "code/hall.gd": HALL_SCRIPT + "var helper := Helper.new()\n",
        "code é/helper.gd": "class_name Helper\n",
        "addons/stuck/plugin.cfg": '[plugin]\nname="x"\ndescription=""\nauthor=""\nversion=""\nscript="p.gd"\n',
        "addons/stuck/p.gd": "@tool\nextends EditorPlugin\nfunc _enter_tree():\n\tOS.delay_msec(99000)\n",
    }
    crlf = {name: text.replace("\n", "\r\n") for name, text in files.items()}
    project = hall_with(tmp_path / "mon jeu" / "côté", crlf | {"hall.tscn": None, "hall.gd": None})
    (project / "linked").symlink_to("code")
    before = sorted(project.rglob("*"))
    with playgrade.play(tmp_path / "mon jeu") as game:
        game.tap("Right", 10)
        assert (round(game.find("Player").position.x), game.errors) == (40, [])
    assert sorted(project.rglob("*")) == before


IMPORTER = """@tool
extends EditorPlugin
class Importer extends EditorImportPlugin:
	func _get_importer_name(): return "notes"
	func _get_visible_name(): return "Notes"
	func _get_recognized_extensions(): return ["note"]
	func _get_save_extension(): return "tres"
	func _get_resource_type(): return "Resource"
	func _get_import_options(_path, _preset): return []
	func _import(source, saved, _options, _variants, _files):
		var note := Resource.new()
		note.resource_name = FileAccess.get_file_as_string(source)
		return ResourceSaver.save(note, saved + ".tres")
var importer := Importer.new()
func _enter_tree():
	add_import_plugin(importer)
func _exit_tree():
	remove_import_plugin(importer)
"""


def test_an_add_ons_own_importer_is_run(engine, tmp_path):
    files = {
        "project.godot": hall_settings('[editor_plugins]\nenabled=["res://addons/n/plugin.cfg"]\n'),
        "addons/n/plugin.cfg": '[plugin]\nname="n"\ndescription=""\nauthor=""\nversion=""\nscript="p.gd"\n',
        "addons/n/p.gd": IMPORTER,
        "a.note": "Imported",
        "a.note.import": '[remap]\nimporter="notes"\n',
        "hall.gd": HALL_SCRIPT
        + 'func _ready():\n\t$Sign.text = load("res://a.note").resource_name\n',
    }
    with playgrade.play(hall_with(tmp_path / "game", files)) as game:
        assert game.find("Sign").get("text") == "Imported"


LFS = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 12345\n"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"project.godot": "config_version=4\n"}, "Godot 3 project"),
        ({"Game.csproj": "", "Player.cs": ""}, "uses C#"),
        ({"art/hero.png": LFS}, "art/hero.png is a Git LFS pointer"),
        ({"project.godot": None}, "no project.godot"),
        ({"project.godot": None, "a/project.godot": "", "b/project.godot": ""}, "several projects"),
        ({"hall.tscn": None}, "main scene .* does not load"),
    ],
)
def test_a_project_that_cannot_be_played_gets_its_cause(engine, tmp_path, files, cause):
    project = hall_with(tmp_path / "game", files)
    with pytest.raises(playgrade.InputError, match=cause), playgrade.play(project):
        pass


def test_a_project_past_the_size_limit_is_refused_unread(engine, tmp_path):
    project = hall_with(tmp_path / "game", {})
    with (project / "sparse.bin").open("wb") as file:
        file.truncate(21 << 30)
    with pytest.raises(playgrade.InputError, match="limit of 20 GiB"), playgrade.play(project):
        pass


@given(st.text(min_size=1).filter(lambda text: text.split()))
def test_words_match_themselves_whatever_the_spacing(words):
    assert matcher(words).search("  ".join(words.split()))


@given(st.integers(0, 999), st.integers(0, 999))
def test_a_number_matches_no_other(wanted, shown):
    assert bool(matcher(f"x{wanted}").search(f"Bombs X {shown}/9")) == (wanted == shown)


@given(st.floats(allow_nan=False), st.none() | st.floats(-9, 9), st.none() | st.floats(-9, 9))
def test_a_reading_and_its_opposite_disagree(value, low, high):
    reading = Reading("it", value, low, high)
    assert bool(reading) != bool(~reading)


@pytest.mark.parametrize("how", ["place", "set", "call"])
def test_a_picture_shows_a_move_that_was_made_since_the_last_frame(game, build, how):
    thing = build(
        "var box := MeshInstance3D.new()\nbox.mesh = BoxMesh.new()\nbox.name = 'It'\n"
        "box.position.z = -3\nadd_child(box)\nadd_child(Camera3D.new())"
    )
    before, away = game.picture(), (0, 0, 9)
    moves = {"place": [away], "set": ["position", away], "call": ["set_position", away]}
    getattr(thing, how)(*moves[how])
    assert game.picture().differs_from(before).any()


def test_a_tuple_is_a_vector_at_any_depth(hall):
    thing = hall.find("Door")
    thing.call("set_meta", "route", {"stops": [(1, 2)], "plain": [[3, 4]]})
    assert thing.get("metadata/route") == {"stops": [(1, 2)], "plain": [[3, 4]]}
