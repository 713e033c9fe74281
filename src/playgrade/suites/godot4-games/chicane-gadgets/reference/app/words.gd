class_name Words
extends RefCounted
## How numbers and names are written on the screen.

const PLACES: Array[String] = ["1ST", "2ND", "3RD", "4TH", "5TH", "6TH"]
const MEDALS: Array[String] = ["GOLD", "SILVER", "BRONZE"]
const GADGETS := {
	Gadget.Kind.ROCKET: "ROCKET", Gadget.Kind.SHIELD: "SHIELD", Gadget.Kind.OIL: "OIL"
}
const NO_TIME := "-:--.--"


static func time(seconds: float) -> String:
	if is_inf(seconds):
		return NO_TIME
	var hundredths := roundi(seconds * 100.0)
	@warning_ignore("integer_division")
	return "%d:%02d.%02d" % [hundredths / 6000, hundredths / 100 % 60, hundredths % 100]


static func place(number: int) -> String:
	return PLACES[number - 1]


static func medal(number: int) -> String:
	return MEDALS[number - 1] if number in range(1, MEDALS.size() + 1) else "NO MEDAL"


static func gadget(kind: Gadget.Kind) -> String:
	return GADGETS.get(kind, "")


static func speed(metres_a_second: float, in_miles: bool) -> String:
	if in_miles:
		return "%d MPH" % roundi(metres_a_second * 2.237)
	return "%d KM/H" % roundi(metres_a_second * 3.6)
