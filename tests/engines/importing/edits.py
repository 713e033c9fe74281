"""A small project with each kind of file, and random edits to it."""

import base64
import io
import json
import struct

from PIL import Image

from playgrade.engines.godot.play.importing import uids


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


def model(image):
    """A triangle. The editor saves an image that it holds as a file beside it."""
    corners = base64.b64encode(struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)).decode()
    if isinstance(image, bytes):
        image = f"data:image/png;base64,{base64.b64encode(image).decode()}"
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}],
            "images": [{"uri": image}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [
                {"byteLength": 36, "uri": f"data:application/octet-stream;base64,{corners}"}
            ],
        }
    ).encode()


START = {
    "project.godot": b'config_version=5\n[application]\nconfig/name="A \\"game\\""\n'
    b'run/main_scene="uid://bmain"\n[autoload]\nTool="*res://tool.gd"\n',
    "main.tscn": b'[gd_scene format=3 uid="uid://bmain"]\n[node name="Main" type="Node"]\n',
    "tool.gd": b"@tool\nextends Node\nfunc _init():\n\tFileAccess.open('res://ran', 2)\n",
    "actors/hero.gd": b"class_name Hero\nextends Node2D\n",
    "actors/hero.gd.uid": b"uid://bhero\n",
    "actors/Plain.gd": b"extends Node3D\n",
    "actors/knight.gd": b'extends "res://actors/Plain.gd"\nclass_name Knight\n',
    "look.tres": b'[gd_resource type="Theme" format=3 uid="uid://blook"]\n[resource]\n',
    "glow.gdshader": b"shader_type canvas_item;\n",
    "unseen/.gdignore": b"",
    "unseen/old.gd": b"class_name Old\n",
    "art/hero.png": png("red"),
    "art/floor tile.png": png("green"),
    "art/floor.gltf": model("floor%20tile.png"),
    "art/crate.gltf": model(png("blue")),
}

_HEADINGS = [
    "extends Node\n",
    "class_name {name}\n",
    "class_name {name} extends Hero\n",
    "\ufeff# class_name No\r\n\r\nclass_name {name} # yes\r\nextends Node\r\n",
    "@tool\n@icon('../art/hero.png')\nextends Resource\nclass_name {name}\n## Words.\n",
    "@abstract class_name {name}\nextends Node\n@abstract func act()\n",
    "class_name {name}\n@abstract\nclass Inner:\n\textends Node\n",
    'class_name {name}\nextends "res://actors/hero.gd"\n',
    'class_name {name}\nextends "hero.gd"\n',
    "class_name {name}\nextends Hero.Inner\n",
    "extends Node\nvar words = 'class_name {name}'\n",
    "class_name {name}\nfunc (\n",
]
_FOLDERS = ["actors/", "ui/new é/", "unseen/"]


def _uid(dice):
    return uids.as_text(dice.getrandbits(63))


def _text_files(files):
    kinds = (".gd", ".tscn", ".tres", ".gdshader", ".gdshaderinc")
    # Others extend hero.gd and Plain.gd by path, and the editor alone judges a broken path.
    return sorted(n for n in files if n.endswith(kinds) and n[7:] not in ("hero.gd", "Plain.gd"))


def add_script(files, dice):
    name = f"C{dice.getrandbits(24)}"
    path = f"{dice.choice(_FOLDERS)}{name}.gd"
    files[path] = dice.choice(_HEADINGS).format(name=name).encode()
    if not path.isascii() or dice.random() < 0.5:
        files[f"{path}.uid"] = dice.choice([f"{_uid(dice)}\r\n", "uid://my_own", ""]).encode()


def add_resource(files, dice):
    uid = dice.choice(["", f' uid="{_uid(dice)}"', ' uid="uid://not_valid"'])
    ending, text = dice.choice(
        [
            ("tscn", f'[gd_scene load_steps=2 format=3{uid}]\n[node name="A" type="Node"]\n'),
            ("tscn", f"[gd_scene format=4{uid}]\n[node nam"),
            ("tres", f'[gd_resource type="Theme" format=3{uid}]\r\n[resource]\r\n'),
            ("gdshader", "shader_type spatial;\n"),
            ("gdshaderinc", "float one() { return 1.0; }\n"),
            ("json", "{}"),
        ]
    )
    files[f"data/R{dice.getrandbits(24)}.{ending}"] = text.encode()


def change_a_body(files, dice):
    files[dice.choice(_text_files(files))] += b"\n"


def change_a_base(files, dice):
    files["actors/Plain.gd"] = f"extends {dice.choice(['Control', 'Hero'])}\n".encode()


def rename(files, dice):
    old = dice.choice(_text_files(files))
    new = f"moved/M{dice.getrandbits(24)}.{old.rpartition('.')[2]}"
    files[new] = files.pop(old)
    if f"{old}.uid" in files and dice.random() < 0.7:
        files[f"{new}.uid"] = files.pop(f"{old}.uid")


def delete(files, dice):
    del files[dice.choice(_text_files(files))]


def add_a_setting(files, dice):
    key = 'Object(InputEventKey,"device":-1,"position":Vector2(0, 0),"script":null)\n'
    action = f'[input]\n\nact={{\n"deadzone": 0.5,\n"events": [{key}, {key}]\n}}\n'
    lists = [action, '[autoload]\nOne="*res://actors/Plain.gd"\n', "[layer_names]\n; none\n"]
    files["project.godot"] += dice.choice(lists).encode()


def change_a_texture(files, dice):
    name = dice.choice(["art/hero.png", "art/floor tile.png", "art/new.png"])
    files[name] = png(dice.getrandbits(24))


def delete_an_asset(files, dice):
    files.pop(dice.choice([name for name in START if name.startswith("art/")]), None)


def change_a_model(files, dice):
    files["art/crate.gltf"] = model(png(dice.getrandbits(24)))


TEXT_EDITS = [add_script] * 5 + [add_resource] * 3
TEXT_EDITS += [change_a_body, change_a_base, rename, delete, add_a_setting]
ASSET_EDITS = [change_a_texture, delete_an_asset, change_a_model]


def edited(files, dice, edits, count):
    files = dict(files)
    for edit in dice.choices(edits, k=count):
        edit(files, dice)
    return files
