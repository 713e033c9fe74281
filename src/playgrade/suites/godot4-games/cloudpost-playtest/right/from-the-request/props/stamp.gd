class_name Stamp
extends Prop
## One of a round's three collectables. It follows Pip from her touch until she is safe.
## Once hers, it leaves only a faint outline.

const FOUND := Color(1, 1, 1, 0.25)
## Where each carried stamp hovers, measured from Pip as she faces right.
const SLOTS: Array[Vector2] = [Vector2(-15, -6), Vector2(-2, -23), Vector2(-18, -22)]
const EASE := 0.3
## The farthest that it ever trails her, in pixels.
const LEASH := 29.0

@export_range(0, 2) var number := 0

var _home := Vector2.ZERO
var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_home = position
	_sprite.frame = number
	if _is_found():
		modulate = FOUND


func tick() -> void:
	_age += 1
	_sprite.position.y = roundf(sin(_age * 0.06 + number) * 2.0)


func touch(_pip: Pip) -> void:
	if _is_found() or self in stage.carried:
		return
	stage.carried.append(self)
	Main.app.jukebox.play("stamp", 1.5)


func restore() -> void:
	_age = 0
	_sprite.position.y = 0


## Every tick on which Pip carries it, after she has moved.
func follow(pip: Pip, slot: int) -> void:
	var target := SLOTS[slot % SLOTS.size()] * Vector2(pip.facing, 1)
	var trail := (position - pip.position).lerp(target, EASE)
	position = pip.position + trail.limit_length(LEASH).round()


func go_home() -> void:
	position = _home


## Makes it hers for good.
func keep() -> void:
	Main.app.postbag.add_stamp(stage.index, number)
	modulate = FOUND
	Puff.burst(stage, position, Puff.GOLD, 12, 70.0)
	Main.app.jukebox.play("stamp")
	go_home()


func _is_found() -> bool:
	return Main.app.postbag.has_stamp(stage.index, number)
