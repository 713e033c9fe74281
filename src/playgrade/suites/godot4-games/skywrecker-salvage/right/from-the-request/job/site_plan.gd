extends Control
## The map in the corner, with north at the top.

const PAPER := Color(0.08, 0.11, 0.16, 0.85)
const CONDEMNED := Color(1.0, 0.6, 0.2)
const LISTED := Color(0.35, 0.65, 1.0)
const DRUM := Color(1.0, 0.2, 0.2)
const MACHINE := Color(0.85, 0.6, 1.0)
const SKIP := Color(0.96, 0.8, 0.15)
const PAD := Color(0.4, 0.9, 0.5)
const REDRAW_EVERY := 6

@onready var _job: Job = owner


func _physics_process(_delta: float) -> void:
	if Engine.get_physics_frames() % REDRAW_EVERY == 0:
		queue_redraw()


func _draw() -> void:
	if _job.site == null:
		return
	draw_rect(Rect2(Vector2.ZERO, size), PAPER)
	for structure in _job.site.structures():
		for block: Block in structure.blocks.values():
			if block.cell.y == 0:
				_dot(block, 3.0, LISTED if structure.listed else CONDEMNED)
	_dot(_job.site.skip, 7.0, SKIP)
	_dot(_job.site.skip, 5.0, PAPER)
	for machine: Node3D in get_tree().get_nodes_in_group("machines"):
		_dot(machine, 3.0, MACHINE)
	for drum: Node3D in get_tree().get_nodes_in_group("drums"):
		_dot(drum, 2.0, DRUM)
	_dot(_job.site.pad, 7.0, PAD)
	_dot(_job.craft, 4.0, Color.WHITE)


func _dot(thing: Node3D, width: float, colour: Color) -> void:
	var place := Vector2(thing.global_position.x, thing.global_position.z)
	var middle := (place / _job.site.reach * 0.48 + Vector2(0.5, 0.5)) * size
	draw_rect(Rect2(middle - Vector2.ONE * width / 2.0, Vector2.ONE * width), colour)
