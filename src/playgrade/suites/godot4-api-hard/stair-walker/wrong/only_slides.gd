extends CharacterBody3D

const STEP := 0.34
const RADIUS := 0.4

var walk := Vector3.ZERO
var _fall := 0.0


func _physics_process(delta: float) -> void:
	floor_snap_length = 0.35
	velocity = walk + Vector3.UP * (velocity.y - 9.8 * delta)
	move_and_slide()
