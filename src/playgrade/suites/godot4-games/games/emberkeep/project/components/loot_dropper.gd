class_name LootDropper
extends Spawner
## Leaves a pick-up behind. The roll depends on where the owner began, so reloading changes nothing.

@export var table: LootTable

var _dice := RandomNumberGenerator.new()


func _ready() -> void:
	_dice.seed = hash(Vector2i(global_position))


func drop() -> void:
	var item := table.roll(_dice) if table else null
	if item:
		var pickup := spawn() as Pickup
		pickup.item = item
