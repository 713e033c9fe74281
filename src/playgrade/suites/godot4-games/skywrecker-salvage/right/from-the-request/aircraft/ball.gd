class_name Ball
extends CharacterBody3D
## The wrecking ball: a pendulum on a winch. It hits whatever has a `strike` method.
## A load on its magnet is part of it, and hits as it does.

const RADIUS := 1.1
const GRAVITY := 18.0
const DRAG := 0.3
const GROUND_DRAG := 1.2
const SHORTEST := 4.0
const LONGEST := 14.0
const WINCH_SPEED := 4.0
const STIFFNESS := 5.0
const BOUNCE := 0.3
const FOLLOW_THROUGH := 0.8
const FENDER := 3.0

@export var craft: Helicopter

var length := 8.0

var _true_speed := 0.0

@onready var magnet: Magnet = $Magnet
@onready var _winch: AudioStreamPlayer = $Winch


func _physics_process(delta: float) -> void:
	magnet.settle(delta)
	_wind_cable(delta)
	velocity.y -= GRAVITY * delta
	velocity *= 1.0 - DRAG * delta
	_hang()
	var from := global_position
	_travel(delta)
	_true_speed = from.distance_to(global_position) / delta


func save() -> Dictionary:
	return SavedJob.pick(self, ["position", "velocity", "length", "_true_speed"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)


func _wind_cable(delta: float) -> void:
	var turn := craft.controls().winch if craft.piloted else 0.0
	var before := length
	length = clampf(length + turn * WINCH_SPEED * delta, SHORTEST, LONGEST)
	var turning := length != before
	if turning != _winch.playing:
		_winch.playing = turning


func _hang() -> void:
	var to_hook := craft.global_position - global_position
	var distance := to_hook.length()
	if distance > length:
		var along := to_hook / distance
		var needed := craft.velocity.dot(along) + minf(distance - length, 2.0) * STIFFNESS
		velocity += along * maxf(needed - velocity.dot(along), 0.0)
	elif distance < FENDER:
		# Roll out from under the skids.
		var aside := Vector3(0.01 - to_hook.x, 0.0, -to_hook.z).normalized()
		velocity += aside * maxf(3.0 - velocity.dot(aside), 0.0)


func _travel(delta: float) -> void:
	var motion := velocity * delta
	for attempt in 3:
		var snag := magnet.sweep(motion)
		var free := motion * snag.share if snag else motion
		var hit := move_and_collide(free)
		magnet.follow()
		if hit == null and snag == null:
			return
		var normal := hit.get_normal() if hit else snag.normal
		# A ball that is only being dragged against a wall has no real speed to hit it with.
		var speed := minf(-velocity.dot(normal), _true_speed)
		if _smash(_struck(hit) if hit else snag.solid.body, speed):
			velocity *= FOLLOW_THROUGH
			return
		var into := maxf(-velocity.dot(normal), 0.0)
		velocity += normal * (into + (speed * BOUNCE if speed > 2.0 else 0.0))
		if normal.y > 0.7:
			velocity *= 1.0 - GROUND_DRAG * delta
		motion = (motion - free + (hit.get_remainder() if hit else Vector3.ZERO)).slide(normal)


# Dead on the joint between blocks, the physics server's choice depends on its history, which a
# saved job does not have. The first of them in the building takes the blow.
func _struck(hit: KinematicCollision3D) -> Object:
	var block := hit.get_collider() as Block
	if block == null:
		return hit.get_collider()
	var spot := _nearest_on(block)
	for other: Block in block.structure.blocks.values():
		if _nearest_on(other).distance_to(spot) < 0.01:
			return other
	return block


func _nearest_on(block: Block) -> Vector3:
	var half := Vector3.ONE * Block.SIZE / 2.0
	return global_position.clamp(block.centre() - half, block.centre() + half)


func _smash(target: Object, speed: float) -> bool:
	if speed < 2.0:
		return false
	if speed > 4.0:
		Speaker.play("thud", -6.0)
		get_tree().call_group("camera", "jolt", speed * 0.03)
	return target.has_method("strike") and target.strike(speed)
