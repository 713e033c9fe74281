class_name LootDropper
extends Spawner
## Leaves a pick-up behind. The roll depends on where the owner began, so reloading changes nothing.

@export var table: LootTable

## The state of its dice.
var _luck := 0


func _ready() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = hash(Vector2i(global_position))
	_luck = dice.state


func drop() -> void:
	var dice := RandomNumberGenerator.new()
	dice.state = _luck
	var item := table.roll(dice) if table else null
	_luck = dice.state
	if item:
		var pickup := spawn() as Pickup
		pickup.item = item
