class_name NoiseRings
extends Node2D
## A spreading ring for each noise, to show how far it carries.

const SECONDS := 0.45

var _rings: Array[Dictionary] = []


func _ready() -> void:
	material = preload("res://look/unlit.tres")


func _draw() -> void:
	for ring in _rings:
		var share: float = ring.age / SECONDS
		var tint := Color(0.8, 0.9, 1.0, 0.45 * (1.0 - share))
		draw_arc(ring.at, ring.carry * ease(share, 0.4), 0.0, TAU, 40, tint, 1.0)


func add(at: Vector2, carry: float) -> void:
	if Dossier.option("rings"):
		_rings.append({"at": at, "carry": carry, "age": 0.0})


func tick(delta: float) -> void:
	if _rings.is_empty():
		return
	for ring in _rings:
		ring.age += delta
	while not _rings.is_empty() and _rings[0].age >= SECONDS:
		_rings.pop_front()
	queue_redraw()


func capture() -> Array:
	return _rings.duplicate(true)


func restore(saved: Array) -> void:
	for ring: Dictionary in saved:
		if Dossier.option("rings"):
			_rings.append(ring)
	queue_redraw()
