class_name Lift
extends Mechanism
## Shuttles between its two stops while active, and goes home when it is not.

@export var deck_path: NodePath
@export var travel := Vector3(0.0, 2.0, 0.0)
@export var speed := 1.5
## How long the deck waits at each stop.
@export var dwell := 2.0

var _progress := 0.0
var _outbound := true
var _wait := 0.0

@onready var _deck: AnimatableBody3D = get_node(deck_path)


func _physics_process(delta: float) -> void:
	if active and _wait > 0.0:
		_wait -= delta
		if _wait <= 0.0:
			play_sound(&"lift")
		return
	var goal := 1.0 if active and _outbound else 0.0
	_progress = move_toward(_progress, goal, speed * delta / travel.length())
	_place_deck()
	if active and _progress == goal:
		_outbound = not _outbound
		_wait = dwell


func save_state() -> Dictionary:
	return {"progress": _progress, "outbound": _outbound, "wait": _wait}


func load_state(state: Dictionary) -> void:
	_progress = state.progress
	_outbound = state.outbound
	_wait = state.wait
	_place_deck()


func _place_deck() -> void:
	_deck.position = travel * smoothstep(0.0, 1.0, _progress)


func _on_switched() -> void:
	_outbound = true
	_wait = dwell if active else 0.0
