extends FieldEvent
## The camera leaves the thrower and goes with the spear.

## How much faster than the thrower the spear leaves.
const ARM := 2.65
## The arc is drawn flatter and quicker than it is worked out, to keep it on the screen.
const FLATTEN := 0.3
const HURRY := 0.65
const CARRIED := Vector2(26, -54)
const CARRY_ANGLE := -8.0
const SHADOW := Color(0.04, 0.04, 0.12, 0.3)
const SHADOW_LENGTH := 56.0

var _is_thrown := false

@onready var _spear: Sprite2D = $Spear
@onready var _turf := player.position.y


func _begin() -> void:
	super()
	_follow_thrower()


func _tick(delta: float) -> void:
	super(delta)
	_follow_thrower()


func _follow_thrower() -> void:
	_is_thrown = flight != null
	queue_redraw()
	if not _is_thrown:
		_spear.position = player.position + CARRIED
		_spear.rotation_degrees = -angle if phase == Phase.AIMING else CARRY_ANGLE


## The spear's shadow, which shows where it is over the field.
func _draw() -> void:
	if _is_thrown:
		var tip := Vector2(_spear.position.x, _turf)
		draw_line(tip + Vector2(-SHADOW_LENGTH, 0), tip, SHADOW, 2.0)


func _focus() -> float:
	return maxf(_spear.position.x - CARRIED.x, player.position.x) if flight else super()


func _launch() -> Flight:
	var throw := Flight.launched(player.metres, player.speed * ARM, angle)
	throw.peak *= FLATTEN
	throw.duration *= HURRY
	player.pose(&"throw")
	return throw


func _fly() -> void:
	var hand := CARRIED * (1.0 - flight.progress())
	var arc := Vector2(flight.along(), -flight.height()) * Units.PIXELS_PER_METRE
	_spear.position = Vector2(0, _turf) + arc + hand
	_spear.rotation = -atan(flight.slope() * 1.6)


func _land() -> void:
	Tannoy.play("thud", 1.5)


func _equip(new_ghost: Ghost) -> void:
	new_ghost.carry(_spear)


func _shot() -> Dictionary:
	return super().merged({"spear": _look_of(_spear), "is_thrown": _is_thrown})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	_show_prop(_spear, shot.spear)
	_is_thrown = shot.is_thrown
	queue_redraw()
