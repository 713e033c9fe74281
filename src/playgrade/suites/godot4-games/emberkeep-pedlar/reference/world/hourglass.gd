class_name Hourglass
extends Node
## Remembers the last three seconds of play, and turns the game back over them.

## Frames from one remembered moment to the next, and how many of those stretches fill the glass.
const STRETCH := 4
const FULL := 45

var level: Level
## Oldest first: a moment, and Wren's steps from it to the next.
var sand := []


func _ready() -> void:
	Events.rested.connect(_empty)


func _physics_process(_delta: float) -> void:
	var step := level.player.take_step()
	if not Progress.owns(&"hourglass"):
		return
	if sand.is_empty() or sand[-1].steps.size() == STRETCH:
		sand.append({"moment": Moment.capture(level), "steps": []})
		if sand.size() > FULL + 1:
			sand.pop_front()
	sand[-1].steps.append(step)
	Events.glass_changed.emit(is_full())


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"turn") and is_full():
		var trail := []
		for stretch: Dictionary in sand:
			trail.append_array(stretch.steps)
		Audio.play(&"stairs")
		Stage.turn_back({"moment": sand[0].moment, "trail": trail})


func is_full() -> bool:
	return sand.size() > FULL


func _empty() -> void:
	sand.clear()
