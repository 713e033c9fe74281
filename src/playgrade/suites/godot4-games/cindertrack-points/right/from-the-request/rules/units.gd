class_name Units
extends RefCounted
## Turns measurements into marks, and marks into words.

const PIXELS_PER_METRE := 32.0
const INCHES_PER_METRE := 39.3701
const NO_MARK := "NO MARK"


static func official_time(seconds: float) -> float:
	return ceilf(seconds * 100.0) / 100.0


static func official_length(metres: float) -> float:
	return floorf(metres * 100.0) / 100.0


## A mark as it is shown in metric, without the point.
static func hundredths(mark: float) -> int:
	return roundi(mark * 100.0)


static func time(seconds: float) -> String:
	return "%.2f S" % seconds


static func length(metres: float) -> String:
	if not Prefs.in_feet:
		return "%.2f M" % metres
	var inches := roundi(metres * INCHES_PER_METRE)
	return "%d FT %d IN" % [floori(inches / 12.0), inches % 12]


## For the boards beside the field, which have little room.
static func rough_length(metres: float) -> String:
	if Prefs.in_feet:
		return "%d FT" % roundi(metres * INCHES_PER_METRE / 12.0)
	return "%d M" % roundi(metres)
