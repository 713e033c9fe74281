extends Prop
## A spinning blade. A round that wants one to travel animates its position.

const SPIN := 0.25
const RADIUS := 12.0


func tick() -> void:
	$Sprite.rotation += SPIN


func overlaps(body: Rect2) -> bool:
	return position.clamp(body.position, body.end).distance_to(position) < RADIUS


func restore() -> void:
	if has_node("Track"):
		$Track.seek(0.0, true)


## Where it will be deadly after that many more ticks.
func danger(ahead: int) -> Rect2:
	var centre := position
	if has_node("Track"):
		var path: Animation = $Track.get_animation($Track.current_animation)
		var time: float = $Track.current_animation_position + (ahead - 1) * Mover.TICK
		centre = path.value_track_interpolate(0, fmod(time, path.length))
	return Rect2(centre + extent.position, extent.size)


func touch(_pip: Pip) -> void:
	stage.lose_pip()
