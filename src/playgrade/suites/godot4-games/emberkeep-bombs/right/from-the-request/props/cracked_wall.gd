extends Barrier
## Two tiles of wall that only a blast brings down. Falling closes a circuit.

@export var circuit := &""

@onready var _debris: CPUParticles2D = $Debris


func nearest_point(to: Vector2) -> Vector2:
	var box := _shape.global_transform * _shape.shape.get_rect()
	return to.clamp(box.position, box.end)


func take_blast() -> void:
	if is_open:
		return
	open()
	_debris.restart()
	Events.circuit_closed.emit(circuit)
	Events.notice_posted.emit("THE WALL GIVES WAY")
