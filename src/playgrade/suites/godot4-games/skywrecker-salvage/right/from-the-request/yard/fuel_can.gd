extends Area3D
## A can of fuel under a balloon, to be flown through. There is only the one.

const FUEL := 30.0
const BOB := 0.4

var _time := 0.0

@onready var _mesh: Node3D = $Mesh
@onready var _shape: CollisionShape3D = $Shape


func _physics_process(_delta: float) -> void:
	# Measured, since an area takes a few frames to notice what is in it when a job is carried on.
	var craft: Helicopter = get_tree().get_first_node_in_group("helicopter")
	if craft == null:
		return
	var box := craft.solid().box
	var middle := _shape.global_position
	if middle.distance_to(middle.clamp(box.position, box.end)) <= _shape.shape.radius:
		_on_body_entered(craft)


func _process(delta: float) -> void:
	_time += delta
	_mesh.position.y = BOB * sin(_time * 2.0)
	_mesh.rotation.y = _time


func save() -> Dictionary:
	return SavedJob.pick(self, ["position", "_time"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)


func _on_body_entered(body: Node3D) -> void:
	var craft := body as Helicopter
	if craft == null or not craft.piloted:
		return
	craft.service(FUEL, 0.0)
	Speaker.play("glug")
	queue_free()
