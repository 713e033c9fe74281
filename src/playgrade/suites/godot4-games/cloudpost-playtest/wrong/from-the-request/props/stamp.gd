class_name Stamp
extends Prop
## One of a round's three collectables. Once touched it follows Pip, and is hers when she next
## stands on firm ground. Then it leaves only a faint outline.

const FOUND := Color(1, 1, 1, 0.25)
## How far behind Pip the first stamp trails, and each one after it.
const TRAIL := 14.0
const SPACING := 9.0
const LEASH := 34.0
const EASE := 0.25

@export_range(0, 2) var number := 0

var _home := Vector2.ZERO
var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_home = position
	_sprite.frame = number
	if is_found():
		modulate = FOUND


func tick() -> void:
	_age += 1
	_sprite.position.y = roundf(sin(_age * 0.06 + number) * 2.0)


func touch(_pip: Pip) -> void:
	if is_waiting():
		stage.carried.append(self)
		Main.app.jukebox.play("stamp", 1.5)


func restore() -> void:
	_age = 0
	_sprite.position.y = 0
	go_home()


## Trails after Pip, with that many stamps between them.
func follow(pip: Pip, rank: int) -> void:
	var aim := pip.position + Vector2(-pip.facing * (TRAIL + rank * SPACING), -8)
	var gap := position.lerp(aim, EASE) - pip.position
	position = (pip.position + gap.limit_length(LEASH)).round()


func go_home() -> void:
	position = _home


func keep() -> void:
	Main.app.postbag.add_stamp(stage.index, number)
	modulate = FOUND
	Puff.burst(stage, position, Puff.GOLD, 12, 70.0)
	Main.app.jukebox.play("stamp")
	go_home()


## Whether it is in its place, and still to be fetched.
func is_waiting() -> bool:
	return not is_found() and not stage.carried.has(self)


func is_found() -> bool:
	return Main.app.postbag.has_stamp(stage.index, number)
