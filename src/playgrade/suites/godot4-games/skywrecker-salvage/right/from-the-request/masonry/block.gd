class_name Block
extends StaticBody3D
## One cube of a building. The origin is the middle of its base.

const SIZE := 3.0
const GRAVITY := 18.0
const CRACKS := preload("res://look/cracks.res")

@export var stuff: Stuff

var damage := 0.0
var standing := true
var cell := Vector3i.ZERO

var _fall_speed := 0.0
var _spin := Vector3.ZERO

@onready var structure: Structure = get_parent()
@onready var _mesh: MeshInstance3D = $Mesh


func _ready() -> void:
	cell = Vector3i((position / SIZE).round())
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	_fall_speed += GRAVITY * delta
	position.y -= _fall_speed * delta
	_mesh.rotation += _spin * delta
	if position.y <= structure.floor_under(cell):
		_shatter()


func centre() -> Vector3:
	return global_position + Vector3.UP * SIZE / 2.0


## Returns whether the blow broke it.
func strike(speed: float) -> bool:
	return speed >= stuff.least_speed and wear(speed)


func wear(amount: float) -> bool:
	if not standing:
		return false
	damage += amount
	if damage < stuff.strength:
		_mesh.material_overlay = CRACKS
		return false
	_give_way()
	_shatter()
	return true


func fall() -> void:
	_give_way()
	_spin = Vector3(sin(cell.x * 2.1 + cell.y), 0.0, cos(cell.z * 1.7 + cell.y)) * 0.6
	set_physics_process(true)


func save() -> Dictionary:
	var saved := SavedJob.pick(self, ["position", "damage", "standing", "_fall_speed", "_spin"])
	return {"own": saved, "tilt": _mesh.rotation, "cracked": _mesh.material_overlay != null}


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved.own)
	_mesh.rotation = saved.tilt
	_mesh.material_overlay = CRACKS if saved.cracked else null
	if not standing:
		collision_layer = 0
		set_physics_process(true)


func _give_way() -> void:
	standing = false
	collision_layer = 0
	structure.lose(self)


func _shatter() -> void:
	set_physics_process(false)
	Speaker.play(stuff.sound, -3.0)
	get_tree().call_group("debris", "scatter", centre(), stuff.dust)
	get_tree().call_group("foreman", "on_block_down", self)
	queue_free()
