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


func touch(_pip: Pip) -> void:
	stage.lose_pip()
