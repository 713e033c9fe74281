class_name Cannon
extends Prop
## A solid block that fires at a steady beat.

const SHOT := preload("res://props/shot.tscn")

@export var heading := -1
@export var ticks := 130

var _age := 0


func begin() -> void:
	$Sprite.flip_h = heading > 0


func tick() -> void:
	_age += 1
	$Sprite.frame = int(_age % ticks > ticks - 20)
	if _age % ticks == 0:
		_fire()


func restore() -> void:
	_age = 0
	$Sprite.frame = 0


func muzzle() -> Vector2:
	return position + Vector2(heading * 14, 0)


func ticks_to_fire() -> int:
	return ticks - _age % ticks


func _fire() -> void:
	var shot: Prop = SHOT.instantiate()
	shot.position = muzzle()
	shot.heading = heading
	stage.add_prop(shot)
	Puff.burst(stage, shot.position, Puff.DUST, 5, 30.0)
	$Thud.play()
	if stage.camera.sees(position):
		stage.camera.shake(2.0)
