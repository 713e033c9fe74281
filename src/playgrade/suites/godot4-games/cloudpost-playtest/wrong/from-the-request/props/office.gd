class_name Office
extends Prop
## The post office at the end of a round. Its extent is the doorway.

const CHIMNEY := Vector2(17, -62)
const SMOKE_TICKS := 40

var _age := 0


func tick() -> void:
	_age += 1
	if _age % SMOKE_TICKS == 0 and stage.camera.sees(position):
		Puff.burst(stage, position + CHIMNEY, Puff.DUST, 3, 12.0)


func touch(_pip: Pip) -> void:
	Puff.burst(stage, box().get_center(), Puff.GOLD, 24, 110.0)
	stage.deliver()


func restore() -> void:
	_age = 0
