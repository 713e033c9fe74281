extends Node2D

const MARKER := "BENCH %s"

static var frames := 0

var label
var seen := {}
var place := Vector2.ZERO
var doubled: int:
	get:
		return frames * 2

@onready var tree := get_tree()


class Counter:
	var count := 0


func _ready() -> void:
	label = load("res://score_label.gd").new()
	add_child(label)
	label.ready.connect(func(): seen["ready"] = true)


func _physics_process(_delta: float) -> void:
	frames += 1
	place.x += 1
	if frames in [3, 4]:
		label.add(frames)
		seen[frames] = label.text
	if doubled == 20:
		var good: bool = seen[4] == "Score: 7" and place.x == 10 + Counter.new().count
		print(MARKER % ("PASS" if good else "FAIL: the label reads " + seen[4]))
		tree.quit()
