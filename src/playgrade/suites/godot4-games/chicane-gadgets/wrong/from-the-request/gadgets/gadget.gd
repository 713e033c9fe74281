class_name Gadget
extends RefCounted
## The kinds of gadget, and how each is known on a crate and on the HUD.

enum Kind { NONE, ROCKET, SHIELD, OIL }

const TITLES: Array[String] = ["", "ROCKET", "SHIELD", "OIL"]
const COLOURS: Array[Color] = [
	Color.WHITE, Color(0.95, 0.16, 0.14), Color(0.12, 0.42, 1.0), Color(1.0, 0.84, 0.1)
]
const INKS: Array[Color] = [Color.WHITE, Color.WHITE, Color.WHITE, Color(0.078, 0.094, 0.188)]
## Outlines that reach from -1 to 1, with Y up.
const EMBLEMS := [
	[],
	[
		Vector2(0, 1), Vector2(0.32, 0.5), Vector2(0.32, -0.15), Vector2(0.7, -0.8),
		Vector2(0.2, -0.55), Vector2(0, -1), Vector2(-0.2, -0.55), Vector2(-0.7, -0.8),
		Vector2(-0.32, -0.15), Vector2(-0.32, 0.5),
	],
	[
		Vector2(0, 0.95), Vector2(0.75, 0.65), Vector2(0.68, -0.25), Vector2(0, -1),
		Vector2(-0.68, -0.25), Vector2(-0.75, 0.65),
	],
	[
		Vector2(0, 1), Vector2(0.62, -0.15), Vector2(0.6, -0.6), Vector2(0.25, -0.92),
		Vector2(-0.25, -0.92), Vector2(-0.6, -0.6), Vector2(-0.62, -0.15),
	],
]
