extends FieldEvent
## Measured from the board, wherever he took off.

## The share of his speed that survives the take-off.
const SPRING := 0.885
## The arc is drawn flatter than it is worked out.
const FLATTEN := 0.6

@onready var _dent: Sprite2D = $Dent


func _next_attempt() -> void:
	super()
	_dent.hide()


func _launch() -> Flight:
	var jump := Flight.launched(player.metres, player.speed * SPRING, angle)
	jump.peak *= FLATTEN
	player.kick_up_dust()
	return jump


func _fly() -> void:
	player.fly(flight)
	player.pose(&"leap" if flight.progress() < 0.55 else &"land")


func _land() -> void:
	player.kick_up_dust()
	_dent.position.x = player.position.x
	_dent.visible = player.metres > line + 1.0
	Tannoy.play("thud")


func _shot() -> Dictionary:
	return super().merged({"dent": _look_of(_dent)})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	_show_prop(_dent, shot.dent)
