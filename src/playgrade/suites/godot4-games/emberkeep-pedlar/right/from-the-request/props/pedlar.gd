extends StaticBody2D
## Somehow he is always one floor ahead.

@export var wares: Array[Ware] = []

@onready var _stall: Interactable = $Interactable


func _ready() -> void:
	Events.player_died.connect(_on_player_died)


func _on_used() -> void:
	if Progress.state.health > 0:
		Events.trade_started.emit(wares)


func _on_player_died() -> void:
	_stall.enabled = false
