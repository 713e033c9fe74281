extends Prop
## A spinning blade. A round that wants one to travel gives it an AnimationPlayer called Track,
## which animates its position. The saw keeps the track's time itself, so that it can be undone.

const SPIN := 0.25

var _travelled := 0

@onready var _track: AnimationPlayer = get_node_or_null("Track")


func begin() -> void:
	if _track:
		_track.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


func tick() -> void:
	$Sprite.rotation += SPIN


func late_tick() -> void:
	if _track:
		_travelled += 1
		_track.seek(fmod(_travelled * Mover.TICK, _track.current_animation_length), true)


func touch(_pip: Pip) -> void:
	stage.lose_pip()


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"_travelled"])
