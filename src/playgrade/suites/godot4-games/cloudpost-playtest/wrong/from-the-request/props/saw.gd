class_name Saw
extends Prop
## A spinning blade. A round that wants one to travel animates its position.

const SPIN := 0.25
const RADIUS := 12.0

@onready var _track: AnimationPlayer = get_node_or_null("Track")


## Whether a blade with that centre cuts that box.
static func cuts(centre: Vector2, body: Rect2, radius := RADIUS) -> bool:
	return centre.distance_squared_to(centre.clamp(body.position, body.end)) < radius * radius


func overlaps(body: Rect2) -> bool:
	return cuts(position, body)


func begin() -> void:
	if _track:
		# It travels by the round's ticks, like everything else.
		_track.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	restore()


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
		_track.advance(0.0)


## Where it is now, and after each of that many ticks.
func forecast(span: int) -> PackedVector2Array:
	var path := PackedVector2Array()
	path.resize(span + 1)
	path.fill(position)
	if _track and _track.is_playing():
		var travel := _track.get_animation(_track.current_animation)
		var now := _track.current_animation_position
		for ahead in span + 1:
			var then := fposmod(now + ahead * Mover.TICK, travel.length)
			path[ahead] = travel.value_track_interpolate(0, then)
	return path
