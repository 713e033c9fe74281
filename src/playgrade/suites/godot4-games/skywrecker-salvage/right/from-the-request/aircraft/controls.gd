class_name Controls
extends RefCounted
## The stick, the lever and the winch. They go no further for the co-pilot than for the pilot.

## East and south.
var stick := Vector2.ZERO:
	set(value):
		stick = value.limit_length(1.0)
## Up.
var lever := 0.0:
	set(value):
		lever = clampf(value, -1.0, 1.0)
## Paying out.
var winch := 0.0:
	set(value):
		winch = clampf(value, -1.0, 1.0)


static func of_pilot() -> Controls:
	var held := Controls.new()
	held.stick = Input.get_vector("fly_west", "fly_east", "fly_north", "fly_south")
	held.lever = Input.get_axis("descend", "climb")
	held.winch = Input.get_axis("reel_in", "pay_out")
	return held
