extends Node2D

const Answer = preload("res://score_label.gd")

var label := Answer.new()


func _ready() -> void:
	get_tree().create_timer(5.0).timeout.connect(_done.bind("timed out"))
	add_child(label)
	await _play()


func _play() -> void:
	await get_tree().physics_frame
	label.add(3)
	label.add(4)
	print(label.text)
	await get_tree().create_timer(0.1).timeout
	self._done("" if label.text == "Score: 7" else "the label reads %s" % label.text)


func _done(problem: String = "") -> void:
	if problem.is_empty():
		print("BENCH PASS")
	else:
		print("BENCH FAIL: ", problem)
	get_tree().quit()
