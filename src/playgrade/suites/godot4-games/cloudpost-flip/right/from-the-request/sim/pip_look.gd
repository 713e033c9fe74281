extends Sprite2D
## All that is seen and heard of Pip. Nothing here affects play.

enum Pose { STAND, BLINK, RUN, RISE = 6, FALL, SLIDE, DASH }

const SPENT := Color(0.62, 0.7, 1.0)
const RECOVERY := 12.0

var _age := 0.0

@onready var _pip: Pip = get_parent()


func _ready() -> void:
	_pip.jumped.connect(_on_jumped)
	_pip.landed.connect(_on_landed)
	_pip.dashed.connect(_on_dashed)
	_pip.flipped.connect(_on_flipped)


func _process(delta: float) -> void:
	var is_undoing := _pip.stage.is_undoing
	if not is_undoing:
		_age += delta
		scale = scale.lerp(Vector2.ONE, minf(RECOVERY * delta, 1.0))
	frame = _pose()
	flip_h = _pip.facing < 0
	flip_v = _pip.stage.gravity < 0
	position.y = -absf(position.y) * _pip.stage.gravity
	self_modulate = Color.WHITE if _pip.has_dash else SPENT
	if _pip.visible and _pip.dash_left % 3 == 1 and not is_undoing:
		Afterimage.leave(_pip.stage, self)


func note(moment: Moment) -> void:
	moment.keep(self, [&"_age", &"scale"])


func _pose() -> int:
	if _pip.dash_left > 0:
		return Pose.DASH
	if _pip.sliding:
		return Pose.SLIDE
	if not _pip.grounded:
		return Pose.RISE if _pip.fall_speed < 0.0 else Pose.FALL
	if absf(_pip.velocity.x) > 10.0:
		return Pose.RUN + int(_age * 14.0) % 4
	return Pose.BLINK if fmod(_age, 3.0) > 2.85 else Pose.STAND


func _on_jumped() -> void:
	scale = Vector2(0.75, 1.25)
	Puff.burst(_pip.stage, _pip.feet(), Puff.DUST, 4, 25.0)
	Main.app.jukebox.play("jump")


func _on_landed() -> void:
	scale = Vector2(1.3, 0.75)
	Puff.burst(_pip.stage, _pip.feet(), Puff.DUST, 6, 35.0)
	Main.app.jukebox.play("land")


func _on_dashed() -> void:
	scale = Vector2(1.35, 0.8)
	_pip.stage.camera.shake(2.0)
	Main.app.jukebox.play("dash")


func _on_flipped() -> void:
	Puff.burst(_pip.stage, _pip.feet(), Puff.VIOLET, 6, 35.0)
	Main.app.jukebox.play("flip", 1.0 if _pip.stage.gravity > 0 else 0.8)
