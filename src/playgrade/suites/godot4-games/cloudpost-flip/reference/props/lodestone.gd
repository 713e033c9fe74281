extends Prop
## Once Pip has it she can flip, in every round and for good.

var _age := 0


func begin() -> void:
	visible = not Main.app.postbag.has_lodestone


func tick() -> void:
	_age += 1
	$Sprite.position.y = roundf(sin(_age * 0.06) * 2.0) - 2.0


func touch(_pip: Pip) -> void:
	if not visible:
		return
	hide()
	Main.app.postbag.take_lodestone()
	Puff.burst(stage, position, Puff.MINT, 14, 80.0)
	Main.app.jukebox.play("lodestone")


func can_be_undone() -> bool:
	return false
