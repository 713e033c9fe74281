class_name RacingLine
extends Resource
## Where on the road the rivals drive, and how fast, at each point of a course.

## The speed wherever there is no corner to slow for.
const FLAT_OUT := 36.0

@export var sides := PackedFloat32Array()
@export var speeds := PackedFloat32Array()


func side_at(share_of_lap: float) -> float:
	return sides[_index(share_of_lap)]


func speed_at(share_of_lap: float) -> float:
	return speeds[_index(share_of_lap)]


func is_flat_out_at(share_of_lap: float) -> bool:
	return speed_at(share_of_lap) >= FLAT_OUT


func _index(share_of_lap: float) -> int:
	return posmod(int(share_of_lap * sides.size()), sides.size())
