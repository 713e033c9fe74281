class_name Puff
extends Node2D
## A ring of specks that flies apart and fades.

const DUST := Color("f4ecdc")
const FEATHERS := Color("ffd04a")
const RUBBLE := Color("c98f5e")
const MINT := Color("7df0c0")
const GOLD := Color("ffe9a0")
const VIOLET := Color("c9a0ff")
const IRON := Color("c0c8e0")
const LIFE := 0.45

var _colour := DUST
var _speeds: Array[Vector2] = []
var _age := 0.0


static func burst(parent: Node, point: Vector2, colour: Color, count: int, speed: float) -> void:
	var puff := Puff.new()
	puff.position = point
	puff._colour = colour
	for speck in count:
		var angle := TAU * (speck + randf()) / count
		puff._speeds.append(Vector2.from_angle(angle) * speed * randf_range(0.6, 1.0))
	parent.add_child(puff)


func _process(delta: float) -> void:
	_age += delta
	if _age >= LIFE:
		queue_free()
	queue_redraw()


func _draw() -> void:
	var left := 1.0 - _age / LIFE
	var width := ceilf(3.0 * left)
	for speed in _speeds:
		var point := (speed * LIFE * (1.0 - left * left) * 0.7).round()
		draw_rect(Rect2(point - Vector2.ONE, Vector2(width, width)), _colour)
