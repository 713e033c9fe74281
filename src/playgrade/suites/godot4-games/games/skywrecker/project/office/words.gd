class_name Words
extends RefCounted


## How figures are written on screen.
static func money(amount: int) -> String:
	return ("-$%d" if amount < 0 else "$%d") % absi(amount)


static func clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]
