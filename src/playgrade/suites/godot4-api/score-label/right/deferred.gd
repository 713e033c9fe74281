# Redraws at the end of the frame.
extends Label

var _total := 0


func _ready() -> void:
	_refresh.call_deferred()


func add(points: int) -> void:
	_total += points
	_refresh.call_deferred()


func _refresh() -> void:
	text = "Score: {0}".format([_total])
