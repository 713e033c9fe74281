extends Node

var problem := ""
var awards: Array[int] = [
	3,
	4,
]  # of which the total is checked


func _ready() -> void:
	var label = load("res://score_label.gd").new()
	add_child(label)
	await get_tree().process_frame
	var total := 0
	for points in awards:
		label.add(points)
		total += points
	if label.text != "Score: %d" % total:
		problem = "the label reads " + label.text
	await get_tree().process_frame
	await get_tree().process_frame
	_done(problem)


func _done(why: String) -> void:
	print("BENCH PASS" if why == "" else "BENCH FAIL: " + why)
	get_tree().quit()
