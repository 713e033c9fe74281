class_name Discipline
extends Resource
## One kind of event, wherever it is held.

const FIELD_ATTEMPTS := 3

@export var title := ""
@export var is_timed := false
@export_multiline var coaching := ""
@export var pictogram: Texture2D
@export_file("*.scn", "*.tscn") var arena := ""
## A mark is worth scale * (how far it beats the base) ^ power, rounded down.
@export var points_scale := 1.0
@export var points_base := 0.0
@export var points_power := 1.0
@export var is_scored_in_centimetres := false


## Whether the first mark is better than the second.
func beats(mark: float, other: float) -> bool:
	if mark <= 0.0:
		return false
	if other <= 0.0:
		return true
	var gap := Units.hundredths(mark) - Units.hundredths(other)
	return gap < 0 if is_timed else gap > 0


func attempts_allowed() -> int:
	return 1 if is_timed else FIELD_ATTEMPTS


func best_of(marks: Array[float]) -> float:
	var best := 0.0
	for mark in marks:
		if beats(mark, best):
			best = mark
	return best


func points(mark: float) -> int:
	if mark <= 0.0:
		return 0
	var measure := Units.hundredths(mark) / (1.0 if is_scored_in_centimetres else 100.0)
	var margin := points_base - measure if is_timed else measure - points_base
	return floori(points_scale * pow(margin, points_power)) if margin > 0.0 else 0


## The least good mark, to the hundredth, that is worth that many points. 0 if none are wanted.
func mark_worth(wanted: int) -> float:
	if wanted <= 0:
		return 0.0
	var hundredths := roundi(points_base * (1.0 if is_scored_in_centimetres else 100.0))
	while hundredths > 1 and points(hundredths / 100.0) < wanted:
		hundredths += -1 if is_timed else 1
	return hundredths / 100.0


func words(mark: float) -> String:
	if mark <= 0.0:
		return Units.NO_MARK
	return Units.time(mark) if is_timed else Units.length(mark)
