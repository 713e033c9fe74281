extends Prop
## Lets Pip flip and undo, in every round and for good. Once taken it is not seen again.

var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	visible = not Main.app.postbag.has_lodestone


func tick() -> void:
	_age += 1
	_sprite.frame = int(_age % 40 < 10)
	_sprite.position.y = roundf(sin(_age * 0.06) * 2.0) - 2.0


func touch(_pip: Pip) -> void:
	if not visible:
		return
	hide()
	Main.app.postbag.add_lodestone()
	Puff.burst(stage, position, Puff.VIOLET, 16, 90.0)
	Main.app.jukebox.play("lodestone")


## Undoing never reaches back to when it was still here.
func note(_moment: Moment) -> void:
	pass
