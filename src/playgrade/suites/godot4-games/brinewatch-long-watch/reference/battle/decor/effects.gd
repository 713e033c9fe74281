class_name Effects
extends Node2D
## Short-lived decoration. Nothing here affects the battle.

const FOAM := Color("f4fbff")
const DUST := Color("f1dca7")
const FROST := Color("9fe6ff")
const FIRE := Color("ffa23e")
const SPARK := Color("fff27a")
const BURST := preload("res://battle/decor/burst.tscn")
const NOTE := preload("res://battle/decor/note.tscn")
const BURST_RADIUS := 32.0

var is_hushed := false


func burst(point: Vector2, radius: float, colour: Color) -> void:
	if is_hushed:
		return
	var ring: Node2D = BURST.instantiate()
	ring.position = point
	ring.scale = Vector2.ONE * radius / BURST_RADIUS
	ring.modulate = colour
	add_child(ring)


func note(point: Vector2, words: String) -> void:
	if is_hushed:
		return
	var floater: Node2D = NOTE.instantiate()
	floater.position = point
	floater.get_node(^"Words").text = words
	add_child(floater)


func arc(points: PackedVector2Array) -> void:
	if is_hushed:
		return
	var line := Line2D.new()
	line.width = 2.0
	line.default_color = SPARK
	line.add_point(points[0])
	for index in range(1, points.size()):
		var from := points[index - 1]
		var side := (points[index] - from).orthogonal().normalized() * 4.0
		line.add_point(from.lerp(points[index], 0.35) + side)
		line.add_point(from.lerp(points[index], 0.65) - side)
		line.add_point(points[index])
	add_child(line)
	var fade := line.create_tween()
	fade.tween_property(line, ^"modulate:a", 0.0, 0.25)
	fade.tween_callback(line.queue_free)
