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
const SPLINTER := preload("res://art/splinter.png")
const BURST_RADIUS := 32.0
const SPLINTERS := 7


func burst(point: Vector2, radius: float, colour: Color) -> void:
	var ring: Node2D = BURST.instantiate()
	ring.position = point
	ring.scale = Vector2.ONE * radius / BURST_RADIUS
	ring.modulate = colour
	add_child(ring)


func note(point: Vector2, words: String) -> void:
	var floater: Node2D = NOTE.instantiate()
	floater.position = point
	floater.get_node(^"Words").text = words
	add_child(floater)


func splinters(point: Vector2) -> void:
	for index in SPLINTERS:
		var chip := Sprite2D.new()
		chip.texture = SPLINTER
		chip.position = point
		chip.rotation = index * TAU / SPLINTERS
		add_child(chip)
		var landing := point + Vector2.from_angle(chip.rotation) * (14.0 + 5.0 * (index % 3))
		var flight := chip.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
		flight.tween_property(chip, ^"position", landing, 0.3).set_trans(Tween.TRANS_CUBIC)
		flight.tween_property(chip, ^"rotation", chip.rotation + 2.5, 0.3)
		flight.tween_property(chip, ^"modulate:a", 0.0, 0.2).set_delay(0.25)
		flight.chain().tween_callback(chip.queue_free)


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
	add_child(line)
	var fade := line.create_tween()
	fade.tween_property(line, ^"modulate:a", 0.0, 0.25)
	fade.tween_callback(line.queue_free)
