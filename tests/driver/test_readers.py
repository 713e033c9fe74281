"""Each reader, against several ways of making its result and against fakes."""

import re

import pytest

from playgrade.checks import (
    Box,
    CheckFailed,
    Gait,
    has_button,
    has_changed,
    holds_text,
    is_audible,
    is_lit,
    is_on_screen,
    is_passable,
    is_reachable,
    is_solid,
    moves,
    route,
    shows_text,
    spot,
)


def cases(real, fake):
    listed = [(body, True) for body in real.values()] + [(body, False) for body in fake.values()]
    return pytest.mark.parametrize(("body", "is_real"), listed, ids=[*real, *fake])


SQUARE = (
    "PackedVector2Array([Vector2(90, 80), Vector2(110, 80), Vector2(110, 100), Vector2(90, 100)])"
)
DRAWN = {
    "sprite": "sprite()",
    "polygon": f"put(Polygon2D.new(), {{polygon = {SQUARE}}})",
    "line": f"put(Line2D.new(), {{points = {SQUARE}}})",
    "control": "put(ColorRect.new(), {size = Vector2(20, 20)})",
    "drawn by script": (
        "var it = put(Node2D.new())\n"
        "it.draw.connect(func(): it.draw_circle(Vector2(50, 50), 9, Color.WHITE))\nit.queue_redraw()"
    ),
    "a child's sprite": "sprite({}, put(Node2D.new()))",
    "mesh": "solid()",
    "mesh with no shadow": "solid({cast_shadow = 0})",
    "CSG": "put(CSGSphere3D.new())\ncamera()",
    "3D sprite": "put(Sprite3D.new(), {texture = texture(), pixel_size = 0.1})\ncamera()",
}
UNSEEN = {
    "hidden": "sprite({visible = false})",
    "transparent": "sprite({modulate = Color.TRANSPARENT})",
    "off screen": "sprite({position = Vector2(-500, 0)})",
    "covered": "sprite()\ncover()",
    "no texture": "sprite({texture = null})",
    "behind the camera": "solid({position = Vector3(0, 0, 9)})",
    "behind a wall": "solid()\nput(CSGBox3D.new(), {position = Vector3(0, 0, 2), size = Vector3(9, 9, 0.1)})",
    "only a shadow": (
        "solid({position = Vector3(0, 0, 9), scale = Vector3(3, 3, 1)})\n"
        "put(CSGBox3D.new(), {size = Vector3(20, 20, 1)})\n"
        "put(DirectionalLight3D.new(), {shadow_enabled = true})"
    ),
}


@cases(
    DRAWN
    | {
        "GPU particles": (
            "put(GPUParticles2D.new(), {position = Vector2(99, 20), texture = texture(),"
            " process_material = ParticleProcessMaterial.new()})"
        ),
        "nested viewport": (
            "var frame = put(SubViewportContainer.new())\nsprite({}, put(SubViewport.new(), {}, frame))"
        ),
    },
    UNSEEN,
)
def test_is_on_screen(game, build, body, is_real):
    thing = build(body)
    game.step(30)
    before = game.digest(), game.picture()
    assert bool(is_on_screen(game, thing)) == is_real
    assert game.digest() == before[0]
    assert not game.picture().differs_from(before[1]).any()


DARK_2D = "put(CanvasModulate.new(), {color = Color(0.03, 0.03, 0.03)})\n"
LAMP_2D = "put(PointLight2D.new(), {texture = texture(), texture_scale = 3, position = Vector2(100, 90), %s})"
LAMP_3D = "solid()\nput(OmniLight3D.new(), {position = Vector3(0, 0, 2), %s})"


@cases(
    {
        "2D light": "sprite()\n" + DARK_2D + LAMP_2D % "",
        "omni light": LAMP_3D % "",
        "spot light": "solid()\nput(SpotLight3D.new(), {position = Vector3(0, 0, 2)})",
        "sun": "solid()\nput(DirectionalLight3D.new())",
        "glowing": (
            "var glow = StandardMaterial3D.new()\nglow.emission_enabled = true\n"
            "glow.emission = Color.YELLOW\nsolid({material_override = glow})"
        ),
    },
    {
        "2D light off": "sprite()\n" + DARK_2D + LAMP_2D % "enabled = false",
        "no energy": LAMP_3D % "light_energy = 0",
        "out of range": LAMP_3D % "omni_range = 0.5",
        "hidden light": LAMP_3D % "visible = false",
        "facing away": "solid()\nput(SpotLight3D.new(), {position = Vector3(0, 0, -2)})",
    },
)
def test_is_lit(game, build, body, is_real):
    thing = build(body)
    assert bool(is_lit(game, thing)) == is_real
    assert bool(is_lit(game, spot(game, thing.position, 3))) == is_real


@cases(
    {
        "recoloured": "sprite({modulate = Color.RED})",
        "removed": "pass",
        "moved": "sprite({position = Vector2(115, 90)})",
        "covered up": "sprite()\ncover()",
    },
    {
        "made another way": DRAWN["polygon"],
        "a hair darker": "sprite({modulate = Color(0.98, 0.98, 0.98)})",
        "changed elsewhere": "sprite()\nsprite({position = Vector2(200, 90)})",
        "a hidden change": "sprite()\nsprite({modulate = Color.RED, visible = false})",
    },
)
def test_has_changed(game, build, body, is_real):
    build("sprite()")
    before = game.picture()
    build(body)
    assert bool(has_changed(before, game.picture(), Box(90, 80, 110, 100))) == is_real


SLIDE = '\ncreate_tween().tween_property(%s, "position:x", 160, 0.5)'


@cases(
    {
        "tween": "sprite()" + SLIDE % "$It",
        "only its child": "var child = sprite({}, put(Node2D.new()))" + SLIDE % "child",
        "physics": "box_2d(RigidBody2D.new(), Vector2(9, 9))\nsprite({}, $It)",
        "3D": 'solid()\ncreate_tween().tween_property($It, "position:z", -60, 0.5)',
    },
    {
        "still": "sprite()",
        "hidden": "sprite({visible = false})" + SLIDE % "$It",
        "covered": "sprite()\ncover()" + SLIDE % "$It",
        "only the camera": "sprite()\nvar eye = put(Camera2D.new())" + SLIDE % "eye",
        "only its pivot": "sprite({top_level = true}, put(Node2D.new()))" + SLIDE % "$It",
    },
)
def test_moves(game, build, body, is_real):
    assert bool(moves(game, build(body), 30, at_least=30)) == is_real


LABEL = 'put(Label.new(), {text = "Lives: 3", %s})'


@cases(
    {
        "Label": LABEL % "",
        "RichTextLabel": (
            "put(RichTextLabel.new(), {size = Vector2(200, 40), bbcode_enabled = true,"
            ' text = "[b]LIVES:[/b] [color=red]3[/color]"})'
        ),
        "Button": 'put(Button.new(), {text = "Lives:3"})',
        "LineEdit": 'put(LineEdit.new(), {text = "Lives: 3", size = Vector2(200, 30)})',
        "Label3D": 'put(Label3D.new(), {text = "Lives: 3", pixel_size = 0.02})\ncamera()',
        "two labels": (
            'var row = put(HBoxContainer.new())\nput(Label.new(), {text = "Lives:"}, row)\n'
            'put(Label.new(), {text = "3"}, row)'
        ),
        "a dialog": 'put(AcceptDialog.new(), {dialog_text = "Lives: 3"}).popup_centered()',
    },
    {
        "other words": 'put(Label.new(), {text = "Lives: 30"})',
        "hidden": LABEL % "visible = false",
        "transparent": LABEL % "modulate = Color.TRANSPARENT",
        "off screen": LABEL % "position = Vector2(900, 0)",
        "covered": LABEL % "" + "\ncover()",
        "not yet typed out": LABEL % "visible_characters = 4",
        "lost in its background": "put(ColorRect.new(), {size = Vector2(99, 99)})\n" + LABEL % "",
        "invisible ink on a button": (
            'put(Button.new(), {text = "Lives: 3", "theme_override_colors/font_color": Color(0, 0, 0, 0)})'
        ).replace("text =", '"text":'),
        "a closed dialog": 'put(AcceptDialog.new(), {dialog_text = "Lives: 3"})',
    },
)
def test_shows_text(game, build, body, is_real):
    build(body)
    before = game.digest()
    assert bool(shows_text(game, "Lives: 3")) == is_real
    assert game.digest() == before
    if is_real:
        assert holds_text(game, re.compile(r"(?i)lives:\s*\d"))


BUTTON = 'put(Button.new(), {text = "Retry", toggle_mode = true, %s})'


@cases(
    {
        "Button": BUTTON % "position = Vector2(200, 100)",
        "LinkButton": 'put(LinkButton.new(), {text = "RETRY", toggle_mode = true})',
        "a picture with a label": (
            "put(TextureButton.new(), {toggle_mode = true, size = Vector2(80, 30)})\n"
            'put(Label.new(), {text = "Retry"}, $It)'
        ),
    },
    {
        "just a label": 'put(Label.new(), {text = "Retry"})',
        "disabled": BUTTON % "disabled = true",
        "hidden": BUTTON % "visible = false",
        "off screen": BUTTON % "position = Vector2(0, -90)",
        "covered": BUTTON % "" + "\ncover()",
    },
)
def test_has_button(game, build, body, is_real):
    thing = build(body)
    assert bool(has_button(game, "Retry")) == is_real
    if is_real:
        game.click("Retry")
        assert thing.get("button_pressed")


def test_clicking_a_missing_button_lists_those_there_are(game, build):
    build(BUTTON % "")
    with pytest.raises(CheckFailed, match=r"a button that says 'Play', but saw only \['Retry'\]"):
        game.click("Play")


def test_the_pointer_is_where_the_game_asks_for_it(game, build):
    thing = build("sprite()")
    game.point_at((200, 40))
    game.step(5)
    assert thing.call("get_global_mouse_position") == (200, 40)


PLAY = "put(AudioStreamPlayer%s.new(), {stream = tone(), %s}).play()"


@cases(
    {
        "plain": PLAY % ("", ""),
        "2D": PLAY % ("2D", ""),
        "3D": "camera()\n" + PLAY % ("3D", ""),
        "on another bus": "AudioServer.add_bus()\n"
        + PLAY % ("", "bus = AudioServer.get_bus_name(1)"),
    },
    {
        "never played": "put(AudioStreamPlayer.new(), {stream = tone()})",
        "turned down": PLAY % ("", "volume_db = -80"),
        "too far away": PLAY % ("2D", "position = Vector2(9000, 0)"),
        "master muted": "AudioServer.set_bus_mute(0, true)\n" + PLAY % ("", ""),
        "master turned down": "AudioServer.set_bus_volume_db(0, -80)\n" + PLAY % ("", ""),
        "its bus muted": (
            "AudioServer.add_bus()\nAudioServer.set_bus_mute(1, true)\n"
            + PLAY % ("", "bus = AudioServer.get_bus_name(1)")
        ),
    },
)
def test_is_audible(game, build, body, is_real):
    build("pass")
    game.step(20)
    since = game.frame
    build(body)
    game.step(20)
    assert bool(is_audible(game, since)) == is_real


WALKER = "box_2d(CharacterBody2D.new(), Vector2(10, 10), {position = Vector2(20, 90)})\n"
WALL = "box_2d(%s.new(), Vector2(4, 60), {position = Vector2(100, 90), %s})"


@cases(
    {
        "static body": WALL % ("StaticBody2D", ""),
        "animatable body": WALL % ("AnimatableBody2D", ""),
        "polygon": f"put(CollisionPolygon2D.new(), {{polygon = {SQUARE}}}, put(StaticBody2D.new()))",
        "tile map": (
            "var tiles = TileSet.new()\ntiles.add_physics_layer()\n"
            "var atlas = TileSetAtlasSource.new()\natlas.texture = texture()\n"
            "tiles.add_source(atlas)\natlas.create_tile(Vector2i.ZERO)\n"
            "var tile = atlas.get_tile_data(Vector2i.ZERO, 0)\ntile.add_collision_polygon(0)\n"
            "tile.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(0, 8)])\n"
            "put(TileMapLayer.new(), {tile_set = tiles}).set_cell(Vector2i(6, 5), 0, Vector2i.ZERO)"
        ),
        "a gap too narrow": (
            "for y in [57, 123]:\n\tbox_2d(StaticBody2D.new(), Vector2(4, 60), {position = Vector2(100, y)})"
        ),
    },
    {
        "only a picture": "sprite()",
        "only an area": WALL % ("Area2D", ""),
        "another layer": WALL % ("StaticBody2D", "collision_layer = 2"),
        "shape disabled": WALL % ("StaticBody2D", "") + ".get_child(0).disabled = true",
    },
)
def test_is_solid_and_is_passable(game, build, body, is_real):
    walker = build(WALKER + body)
    assert bool(is_solid(game, walker, (20, 90), (200, 90))) == is_real
    assert bool(is_passable(game, walker, (20, 90), (200, 90))) != is_real


ROOM = (
    "for wall in [[100, 0, 200, 4], [100, 180, 200, 4], [0, 90, 4, 180], [200, 90, 4, 180], %s]:\n"
    "\tbox_2d(StaticBody2D.new(), Vector2(wall[2], wall[3]), {position = Vector2(wall[0], wall[1])})"
)


@cases(
    {"straight on": ROOM % "", "round a wall": ROOM % "[100, 70, 4, 140]"},
    {
        "walled off": ROOM % "[100, 90, 4, 180]",
        "a gap too narrow": ROOM % "[100, 86, 4, 172]",
        "just behind a thin wall": ROOM % "[174, 90, 1, 180]",
    },
)
def test_is_reachable_from_above(game, build, body, is_real):
    walker = build(WALKER + body)
    assert bool(is_reachable(game, walker, (180, 90), Gait(stride=12))) == is_real
    assert bool(route(game, walker, (180, 90), Gait(stride=12))) == is_real


ISLANDS = (
    "box_3d(CharacterBody3D.new(), Vector3(0.5, 1, 0.5), Vector3(0, 0.52, 0))\n"
    "box_3d(StaticBody3D.new(), Vector3(3, 1, 3), Vector3(0, -0.5, 0))\n"
    "box_3d(StaticBody3D.new(), Vector3(3, 1, 3), Vector3(6, -0.5, 0))\n"
)
BRIDGE = "box_3d(%s.new(), Vector3(3, 1, 1), Vector3(3, %s, 0))"


@cases(
    {
        "a bridge": BRIDGE % ("StaticBody3D", -0.5),
        "a low step": BRIDGE % ("StaticBody3D", -0.3),
        "CSG": "put(CSGBox3D.new(), {use_collision = true, size = Vector3(3, 1, 1), position = Vector3(3, -0.5, 0)})",
    },
    {
        "a chasm": "pass",
        "a bridge that is not solid": BRIDGE % ("Area3D", -0.5),
        "too high a step": BRIDGE % ("StaticBody3D", 0.4),
    },
)
def test_is_reachable_on_foot(game, build, body, is_real):
    walker = build(ISLANDS + body)
    assert bool(is_reachable(game, walker, (6, 0.5, 0), Gait(stride=0.5, climb=0.3))) == is_real
