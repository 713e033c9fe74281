extends StaticBody2D
## Closes a circuit when it is struck.

@export var circuit := &""

var is_thrown := false

@onready var _memory: Memory = $Memory
@onready var _sprite: Sprite2D = $Sprite


func _on_struck(_attack: Attack, _from: Vector2) -> void:
	if is_thrown:
		return
	_show_thrown()
	_memory.record()
	Audio.play(&"clang")
	Events.circuit_closed.emit(circuit)


func _show_thrown() -> void:
	is_thrown = true
	_sprite.frame = 1
