class_name Lift
extends Prop
## A solid platform that goes to and fro. It carries Pip, pushes her, and can crush her.

@export var travel := Vector2(128, 0)
## For a whole trip, there and back.
@export var ticks := 300

var _home := Vector2.ZERO
var _age := 0


func begin() -> void:
	_home = position


func tick() -> void:
	_age += 1
	var gap := _place_at(_age) - position
	for _pixel in absi(int(gap.x)):
		_advance(Vector2(signf(gap.x), 0))
	for _pixel in absi(int(gap.y)):
		_advance(Vector2(0, signf(gap.y)))


func restore() -> void:
	_age = 0
	position = _home


## Where it is now, and after each of that many ticks.
func forecast(span: int) -> PackedVector2Array:
	var path := PackedVector2Array([position])
	for ahead in span:
		path.append(_place_at(_age + ahead + 1))
	return path


func _place_at(age: int) -> Vector2:
	var along := 0.5 - 0.5 * cos(TAU * age / ticks)
	return (_home + travel * along).round()


func _advance(direction: Vector2) -> void:
	var pip := stage.pip
	var is_carrying := pip.grounded and pip.is_riding(self)
	position += direction
	if stage.phase != Round.Phase.PLAYING:
		return
	is_solid = false
	if overlaps(pip.box()):
		if not pip.shift(direction, 1):
			stage.lose_pip()
	elif is_carrying:
		pip.shift(direction, 1)
	is_solid = true
