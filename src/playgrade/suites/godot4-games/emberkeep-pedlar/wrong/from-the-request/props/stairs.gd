extends Sensor
## Leads to another floor.

@export var level_id := &""
@export var entrance := &"Start"
@export var upward := false

@onready var _sprite: Sprite2D = $Sprite


func _ready() -> void:
	_sprite.frame = int(upward)


func _on_approached() -> void:
	Audio.play(&"stairs")
	Events.travel_requested.emit.call_deferred(level_id, entrance)
