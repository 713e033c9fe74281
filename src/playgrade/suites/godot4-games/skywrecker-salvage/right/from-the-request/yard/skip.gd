class_name Skip
extends StaticBody3D
## Where machines are sold for scrap. The origin is the middle of its floor, which is the ground.

## From the middle to the inside of a wall.
const INSIDE := 3.6
const RIM := 1.5


## Whether a load is between the walls, and not on top of one.
func holds(cargo: Load) -> bool:
	var offset := cargo.global_position - global_position
	var out := maxf(absf(offset.x), absf(offset.z))
	if offset.y > RIM - Solid.TOUCH:
		out += cargo.solid().box.size.x / 2.0
	return out <= INSIDE
