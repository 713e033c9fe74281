class_name Effects
extends Node2D
## Short-lived decoration. Nothing here affects the battle.

const FOAM := Color("f4fbff")
const DUST := Color("f1dca7")
const FROST := Color("9fe6ff")
const FIRE := Color("ffa23e")
const SPARK := Color("fff27a")
const WIND := Color("e2f6ee")
const TIMBER := Color("8a5a34")
const BURST := preload("res://battle/decor/burst.tscn")
const NOTE := preload("res://battle/decor/note.tscn")
const BURST_RADIUS := 32.0
## A note that starts within this stays on the field.
const NOTE_AREA := Rect2(20, 34, 472, 286)


func burst(point: Vector2, radius: float, colour: Color) -> void:
	var ring: Node2D = BURST.instantiate()
	ring.position = point
	ring.scale = Vector2.ONE * radius / BURST_RADIUS
	ring.modulate = colour
	add_child(ring)


func note(point: Vector2, words: String) -> void:
	var floater: Node2D = NOTE.instantiate()
	floater.position = point.clamp(NOTE_AREA.position, NOTE_AREA.end)
	floater.get_node(^"Words").text = words
	add_child(floater)


func arc(points: PackedVector2Array) -> void:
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
	_fade(line)


## Three streaks of wind, fanning out.
func gust(from: Vector2, to: Vector2) -> void:
	var side := (to - from).orthogonal().normalized()
	for spread: float in [-7.0, 0.0, 7.0]:
		var line := Line2D.new()
		line.width = 1.5
		line.default_color = WIND
		line.add_point(from.move_toward(to, 14.0) + side * spread * 0.2)
		line.add_point(from.lerp(to, 0.7) + side * spread * 0.5)
		line.add_point(to + side * spread * 1.2)
		_fade(line)


func clear() -> void:
	for child in get_children():
		remove_child(child)
		child.queue_free()


func _fade(line: Line2D) -> void:
	add_child(line)
	var fade := line.create_tween()
	fade.tween_property(line, ^"modulate:a", 0.0, 0.25)
	fade.tween_callback(line.queue_free)
