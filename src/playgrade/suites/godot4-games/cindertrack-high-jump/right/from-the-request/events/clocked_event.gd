class_name ClockedEvent
extends Event
## An event whose attempts are each made against the clock.

const TIME_UP := "TIME UP"

var clock := AttemptClock.new()


func _ready() -> void:
	clock.turned.connect(_on_clock_turned)
	super()


func _on_clock_turned(seconds: int) -> void:
	var is_urgent := seconds <= AttemptClock.WARNING
	board.show_clock(seconds, is_urgent)
	if is_urgent and seconds > 0:
		Tannoy.play("beep")
