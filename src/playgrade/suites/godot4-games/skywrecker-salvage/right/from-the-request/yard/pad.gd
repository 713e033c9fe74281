class_name Pad
extends Node3D
## Where the helicopter starts, is refuelled and repaired, and signs off.

@export var radius := 5.0
@export var fuel_rate := 20.0
@export var repair_rate := 10.0

var _blink := 0.0

@onready var _beacon: Node3D = $Beacon


func _process(delta: float) -> void:
	_blink += delta
	_beacon.position.y = 5.0 + 0.6 * sin(_blink * 4.0)
	_beacon.rotation.y = _blink * 2.0


func holds(craft: Helicopter) -> bool:
	var offset := craft.global_position - global_position
	return craft.landed and offset.length() <= radius


func serve(craft: Helicopter, delta: float) -> void:
	craft.service(fuel_rate * delta, repair_rate * delta)


func beckon() -> void:
	_beacon.show()


func save() -> Dictionary:
	return {"beckons": _beacon.visible}


func restore(saved: Dictionary) -> void:
	_beacon.visible = saved.beckons
