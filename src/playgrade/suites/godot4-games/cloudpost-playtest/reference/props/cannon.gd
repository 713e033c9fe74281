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


## Where a shot that it has yet to fire will be after that many more ticks.
func danger(ahead: int) -> Rect2:
	var since := (_age + ahead) % ticks
	if since >= ahead or since * Shot.SPEED > Shot.RANGE:
		return Rect2()
	return Rect2(position + Vector2(heading * (14 + since * Shot.SPEED), 0), Vector2.ZERO).grow(6.0)


func _fire() -> void:
	var shot: Prop = SHOT.instantiate()
	shot.position = position + Vector2(heading * 14, 0)
	shot.heading = heading
	stage.add_prop(shot)
	Puff.burst(stage, shot.position, Puff.DUST, 5, 30.0)
	$Thud.play()
	if stage.camera.sees(position):
		stage.camera.shake(2.0)
