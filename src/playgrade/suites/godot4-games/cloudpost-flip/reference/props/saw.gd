extends Prop
## A spinning blade. A round that wants one to travel animates its position.

const SPIN := 0.25

var _age := 0

@onready var _track: AnimationPlayer = get_node_or_null("Track")


func begin() -> void:
	if _track:
		_track.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


func tick() -> void:
	_age += 1
	$Sprite.rotation += SPIN
	if _track:
		_track.seek(fmod(_age * Mover.TICK, _track.current_animation_length), true)


func touch(_pip: Pip) -> void:
	stage.lose_pip()
