class_name Magnet
extends Node
## The magnet in the ball. While it holds something, the ball collides with that thing's bulk too.

const REACH := 3.0
const DROP := Vector3(0, -3.2, 0)

var cargo: Cargo

@onready var _ball: Ball = get_parent()
@onready var _bulk: CollisionShape3D = $"../CargoShape"


func _physics_process(_delta: float) -> void:
	if cargo != null:
		cargo.global_position = _ball.global_position + DROP


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed("magnet") or not _ball.craft.piloted:
		return
	if cargo != null:
		cargo.let_go(_ball.velocity)
		_empty()
		Speaker.play("clunk", -6.0)
		return
	var nearest := _nearest()
	if nearest != null:
		hold(nearest)
		Speaker.play("clunk")


func hold(thing: Cargo) -> void:
	cargo = thing
	cargo.take_up()
	cargo.tree_exiting.connect(_empty)
	_ball.global_position = cargo.global_position - DROP
	_bulk.disabled = false


func _empty() -> void:
	cargo.tree_exiting.disconnect(_empty)
	cargo = null
	_bulk.disabled = true


func _nearest() -> Cargo:
	var nearest: Cargo
	var least := REACH
	for thing: Cargo in get_tree().get_nodes_in_group("cargo"):
		var distance := thing.centre().distance_to(_ball.global_position)
		if distance <= least:
			least = distance
			nearest = thing
	return nearest
