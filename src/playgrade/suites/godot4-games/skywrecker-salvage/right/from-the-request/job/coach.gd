extends Node
## On a first job, talks the pilot through the controls, one lesson at a time.

enum Lesson { LIFT_OFF, WINCH, SWING, UNDERMINE, FUEL, MAGNET, DONE }

const PAUSE_BETWEEN := 7.0
const LINES := {
	Lesson.LIFT_OFF: "Hold Space to lift off, and Shift to come down again.",
	Lesson.WINCH: "E pays the cable out and Q reels it in. Hang the ball level with a wall.",
	Lesson.SWING: "Take a run at it with W, A, S and D. A faster ball hits harder.",
	Lesson.UNDERMINE: "Knock out the ground floor, and the rest comes down by itself.",
	Lesson.FUEL: "Mind the tank. The pad fills it, and so do the cans on balloons.",
	Lesson.MAGNET: "F works the magnet. Machines sell in the skip, and G has them fetched for you.",
}

@export var radio: Radio

var _lesson := Lesson.LIFT_OFF
var _wait := PAUSE_BETWEEN

@onready var _job: Job = get_parent()


func _ready() -> void:
	set_process(Firm.current == 0 and Firm.stars(0) == 0)


func _process(delta: float) -> void:
	_wait -= delta
	if _wait > 0.0 or radio.visible:
		return
	if _lesson == Lesson.DONE or _job.over or _job.tally.meets_quota():
		set_process(false)
		return
	if _is_needed():
		radio.say(LINES[_lesson], PAUSE_BETWEEN - 1.0)
		_wait = PAUSE_BETWEEN
	_lesson = (_lesson + 1) as Lesson


func save() -> Dictionary:
	return SavedJob.pick(self, ["_lesson", "_wait"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)


func _is_needed() -> bool:
	match _lesson:
		Lesson.LIFT_OFF:
			return _job.craft.landed
		Lesson.WINCH, Lesson.SWING:
			return _job.tally.down == 0
		Lesson.MAGNET:
			return _job.tally.sold == 0 and not _job.co_pilot.flying
	return true
