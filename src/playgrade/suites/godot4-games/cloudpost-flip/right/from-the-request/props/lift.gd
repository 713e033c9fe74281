extends Prop
## A solid platform that goes to and fro. It carries movers, pushes them, and can crush them.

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
		stage.haulage.drive(self, Vector2(signf(gap.x), 0))
	for _pixel in absi(int(gap.y)):
		stage.haulage.drive(self, Vector2(0, signf(gap.y)))


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"_age"])
