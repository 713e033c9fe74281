class_name Coat
extends RefCounted
## A watchman's coat, in which the thief passes for one of the staff.

const DOUBT_SECONDS := 3.0
const KEPT := ["is_worn", "doubt_left"]

var is_worn := false
var doubt_left := 0.0

var _thief: Thief


func _init(thief: Thief) -> void:
	_thief = thief


func counts() -> bool:
	return is_worn and doubt_left <= 0.0 and not _thief.haul.body and not _thief.has_prize


## She has just done what no watchman would.
func cast_doubt() -> void:
	doubt_left = DOUBT_SECONDS


## The nearest body whose coat she could take.
func donor() -> Guard:
	if is_worn or not _thief.has_free_hands() or _thief.heist.is_sighted:
		return null
	var nearest: Guard = null
	var least := Thief.ARM
	for body in _thief.heist.bodies():
		var gap := body.position.distance_to(_thief.position)
		if gap < least and body.has_coat and body.offer() != "":
			nearest = body
			least = gap
	return nearest


func take() -> void:
	var body := donor()
	if body:
		body.has_coat = false
		is_worn = true
		Jukebox.cue("toss", -2.0, 0.6)
