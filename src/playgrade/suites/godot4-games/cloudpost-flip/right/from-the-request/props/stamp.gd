extends Prop
## One of a round's three collectables. Once found it leaves only a faint outline.

const FOUND := Color(1, 1, 1, 0.25)

@export_range(0, 2) var number := 0

var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_sprite.frame = number
	if _is_found():
		modulate = FOUND


func tick() -> void:
	_age += 1
	_sprite.position.y = roundf(sin(_age * 0.06 + number) * 2.0)


func touch(_pip: Pip) -> void:
	if not _is_found():
		_keep()


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"_age"])


func _keep() -> void:
	Main.app.postbag.add_stamp(stage.index, number)
	modulate = FOUND
	Puff.burst(stage, position, Puff.GOLD, 12, 70.0)
	Main.app.jukebox.play("stamp")


func _is_found() -> bool:
	return Main.app.postbag.has_stamp(stage.index, number)
