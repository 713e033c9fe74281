class_name Stamp
extends Prop
## One of a round's three collectables. It trails Pip until she is on firm ground, and is then
## hers, and leaves only a faint outline.

const FOUND := Color(1, 1, 1, 0.25)
const TRAIL := Vector2(-12, -14)

@export_range(0, 2) var number := 0

var _age := 0
var _home := Vector2.ZERO
var _is_carried := false

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_sprite.frame = number
	_home = position
	stage.lost.connect(_put_back)
	stage.delivering.connect(_keep)
	if _is_found():
		modulate = FOUND


func tick() -> void:
	_age += 1
	_sprite.position.y = roundf(sin(_age * 0.06 + number) * 2.0)
	if not _is_carried:
		return
	var pip := stage.pip
	position = position.lerp(pip.position + TRAIL * Vector2(pip.facing, 1), 0.25)
	if pip.grounded and stage.terrain.is_firm_under(pip.box()):
		_keep()


func is_waiting() -> bool:
	return not _is_found() and not _is_carried


func touch(_pip: Pip) -> void:
	if is_waiting():
		_is_carried = true
		Main.app.jukebox.play("feather", 1.5)


func _put_back() -> void:
	_is_carried = false
	position = _home


func _keep() -> void:
	if not _is_carried:
		return
	Main.app.postbag.add_stamp(stage.index, number)
	modulate = FOUND
	Puff.burst(stage, position, Puff.GOLD, 12, 70.0)
	Main.app.jukebox.play("stamp")
	_put_back()


func _is_found() -> bool:
	return Main.app.postbag.has_stamp(stage.index, number)
