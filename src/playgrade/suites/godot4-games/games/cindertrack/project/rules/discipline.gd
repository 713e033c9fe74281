class_name Discipline
extends Resource
## One kind of event, wherever it is held.

@export var title := ""
@export var is_timed := false
@export_multiline var coaching := ""
@export var pictogram: Texture2D
@export_file("*.scn", "*.tscn") var arena := ""


## Whether the first mark is better than the second.
func beats(mark: float, other: float) -> bool:
	if mark <= 0.0:
		return false
	if other <= 0.0:
		return true
	return mark < other if is_timed else mark > other


func reaches(mark: float, standard: float) -> bool:
	return is_equal_approx(mark, standard) or beats(mark, standard)


func words(mark: float) -> String:
	if mark <= 0.0:
		return Units.NO_MARK
	return Units.time(mark) if is_timed else Units.length(mark)
