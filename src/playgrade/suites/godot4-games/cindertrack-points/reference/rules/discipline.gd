class_name Discipline
extends Resource
## One kind of event, wherever it is held.

@export var title := ""
@export var is_timed := false
@export_multiline var coaching := ""
@export var pictogram: Texture2D
@export_file("*.scn", "*.tscn") var arena := ""
## Points are factor * (how far the mark betters the base) ^ power.
@export var factor := 1.0
@export var base := 0.0
@export var power := 1.0
## Hundredths of a mark in the unit of the formula.
@export var hundredths := 100.0


## Whether the first mark is better than the second.
func beats(mark: float, other: float) -> bool:
	if mark <= 0.0:
		return false
	if other <= 0.0:
		return true
	return mark < other if is_timed else mark > other


func reaches(mark: float, standard: float) -> bool:
	return is_equal_approx(mark, standard) or beats(mark, standard)


func points(mark: float) -> int:
	if mark <= 0.0:
		return 0
	var measure := roundf(mark * 100.0) / hundredths
	var margin := base - measure if is_timed else measure - base
	return floori(factor * pow(maxf(margin, 0.0), power))


## The least good mark that scores that much.
func mark_for(needed: int) -> float:
	var mark := roundi(base * hundredths)
	while mark > 1 and points(mark / 100.0) < needed:
		mark += -1 if is_timed else 1
	return mark / 100.0


func words(mark: float) -> String:
	if mark <= 0.0:
		return Units.NO_MARK
	return Units.time(mark) if is_timed else Units.length(mark)
