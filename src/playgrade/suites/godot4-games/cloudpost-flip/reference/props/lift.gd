extends Prop
## A solid platform that goes to and fro. It carries, pushes and crushes Pip and strongboxes.

@export var travel := Vector2(128, 0)
## For a whole trip, there and back.
@export var ticks := 300

var _home := Vector2.ZERO
var _age := 0


func begin() -> void:
	_home = position


func tick() -> void:
	_age += 1
	var along := 0.5 - 0.5 * cos(TAU * _age / ticks)
	var gap := (_home + travel * along).round() - position
	for _pixel in absi(int(gap.x)):
		_advance(Vector2(signf(gap.x), 0))
	for _pixel in absi(int(gap.y)):
		_advance(Vector2(0, signf(gap.y)))


func _advance(direction: Vector2) -> void:
	var shunter := stage.shunter
	for body in shunter.bodies_near(self):
		if body.box().intersects(Rect2(box().position + direction, box().size)):
			_squeeze(body, direction)
	shunter.move(shunter.train(self, direction), direction)


func _squeeze(body: Node2D, direction: Vector2) -> void:
	var shunter := stage.shunter
	var caught := shunter.train(body, direction)
	var is_stuck := shunter.is_stuck.bind(direction)
	if stage.pip in caught and shunter.train(stage.pip, direction).any(is_stuck):
		stage.lose_pip()
	if body is Strongbox and shunter.train(body, direction).any(is_stuck):
		body.smash()
