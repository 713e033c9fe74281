class_name Contacts
extends RefCounted
## Cars shoving each other. Each is a ball, which is forgiving to race against.

const BOUNCE := 0.65
const REACH := Car.RADIUS * 2.0


static func settle(field: Array[Car]) -> void:
	for first in field.size():
		for second in first:
			if field[first].position.distance_squared_to(field[second].position) < REACH * REACH:
				_part(field[first], field[second])


static func _part(one: Car, other: Car) -> void:
	if one.ghost_left > 0.0 or other.ghost_left > 0.0:
		return
	var between := (other.position - one.position) * Vector3(1.0, 0.0, 1.0)
	var normal := between.normalized() if between else one.basis.x
	var overlap := REACH - between.length()
	one.position -= normal * overlap / 2.0
	other.position += normal * overlap / 2.0
	var closing := (one.velocity - other.velocity).dot(normal)
	if closing > 0.0:
		one.velocity -= normal * closing * BOUNCE
		other.velocity += normal * closing * BOUNCE
		one.bumped.emit(closing)
		other.bumped.emit(closing)
