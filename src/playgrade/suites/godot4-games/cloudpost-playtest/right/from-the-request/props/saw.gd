extends Prop
## A spinning blade. A round that wants one to travel animates its position, with a Track.

const SPIN := 0.25
const RADIUS := 12.0

@onready var _track: AnimationPlayer = get_node_or_null("Track")


func begin() -> void:
	if _track:
		# Driven from `tick`, so that it keeps step with the rest of the round on every try.
		_track.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	restore()


func overlaps(body: Rect2) -> bool:
	return position.distance_to(position.clamp(body.position, body.end)) < RADIUS


func tick() -> void:
	$Sprite.rotation += SPIN
	if _track:
		_track.advance(Mover.TICK)


func touch(_pip: Pip) -> void:
	stage.lose_pip()


func restore() -> void:
	$Sprite.rotation = 0.0
	if _track:
		_track.stop()
		_track.play(_track.autoplay)
		_track.seek(0.0, true)
