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
	# The deck is synced to physics, so its node follows.
	var place := global_transform.translated_local(_deck_offset())
	PhysicsServer3D.body_set_state(_deck.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, place)
	if active and _progress == goal:
		_outbound = not _outbound
		_wait = dwell


func deck_bounds() -> AABB:
	return Clearance.shape_bounds(_deck.get_node(^"Shape"))


func capture_state() -> Dictionary:
	return super().merged({"progress": _progress, "outbound": _outbound, "wait": _wait})


func restore_state(state: Dictionary) -> void:
	super(state)
	_progress = state.progress
	_outbound = state.outbound
	_wait = state.wait
	_deck.sync_to_physics = false
	_deck.position = _deck_offset()
	_deck.force_update_transform()
	Clearance.teleport(_deck)
	_deck.sync_to_physics = true


func _deck_offset() -> Vector3:
	return travel * smoothstep(0.0, 1.0, _progress)


func _on_switched() -> void:
	_outbound = true
	_wait = dwell if active else 0.0
