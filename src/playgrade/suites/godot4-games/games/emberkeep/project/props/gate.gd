extends Barrier
## A portcullis that rises when its circuit is closed.

@export var circuit := &""


func _ready() -> void:
	Events.circuit_closed.connect(_on_circuit_closed)


func _on_circuit_closed(closed: StringName) -> void:
	if closed == circuit and not is_open:
		open()
		Events.notice_posted.emit("A GATE RISES")
