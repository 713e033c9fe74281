extends Control
## An arrow that shows the way to the pad when the pilot has reason to go there.

const COLOUR := Color(0.4, 0.9, 0.5)
const ORBIT := 95.0
const NEAR := 12.0
const ARROW: Array[Vector2] = [Vector2(12, 0), Vector2(-6, 8), Vector2(-2, 0), Vector2(-6, -8)]

@onready var _job: Job = owner


func _process(_delta: float) -> void:
	var gap := _job.site.pad.global_position - _job.craft.global_position
	var way := Vector2(gap.x, gap.z)
	var is_wanted := _job.tally.meets_quota() or _job.craft.is_low_on_fuel()
	visible = is_wanted and not _job.over and way.length() > NEAR
	if visible:
		position = get_viewport_rect().size / 2.0 + way.normalized() * ORBIT
		rotation = way.angle()


func _draw() -> void:
	draw_colored_polygon(PackedVector2Array(ARROW), COLOUR)
