extends Prop
## Lets Pip turn her gravity over. Once taken it is hers for good, and is never seen again.

const GLINT_TICKS := 70

var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	if Main.app.postbag.has_lodestone:
		_vanish()


func tick() -> void:
	_age += 1
	_sprite.frame = int(_age % GLINT_TICKS > GLINT_TICKS - 12)
	_sprite.position.y = roundf(sin(_age * 0.06) * 2.0)


func touch(_pip: Pip) -> void:
	Main.app.postbag.add_lodestone()
	Puff.burst(stage, position, Puff.SPARKS, 16, 80.0)
	Main.app.jukebox.play("lodestone")
	_vanish()


func _vanish() -> void:
	hide()
	stage.remove_prop(self)
