class_name Watcher
extends Piece
## Anything with eyes: a man, a hound or a camera.

const SAVED: Array[String] = [
	"position", "facing", "suspicion", "sight", "dark_sight", "field_degrees", "post_degrees",
]

## How far it sees what is lit.
@export var sight := 130.0
## How far it sees what is in shadow.
@export var dark_sight := 45.0
@export var field_degrees := 70.0
## Which way it looks when nothing is afoot: 0 is east and 90 south.
@export var post_degrees := 0.0

var facing := 0.0
## From 0 to 1, when it is sure.
var suspicion := 0.0
var dial := Dial.new()

@onready var cone: Cone = $Cone
@onready var figure: Sprite2D = $Figure


func enter() -> void:
	facing = deg_to_rad(post_degrees)
	dial.material = figure.material
	add_child(dial)


func can_see(point: Vector2, is_lit: bool) -> bool:
	var gap := point - position
	if gap.length() > (sight if is_lit else dark_sight):
		return false
	if absf(angle_difference(facing, gap.angle())) > deg_to_rad(field_degrees) / 2.0:
		return false
	return heist.plan.is_clear(position, point)


func notices_thief() -> bool:
	var thief := heist.thief
	return not thief.hideout and can_see(thief.position, thief.is_lit)


## Grows surer while the thief is in view, and the sooner the nearer she is.
func weigh(is_in_view: bool, delta: float) -> void:
	if is_in_view:
		var farness := position.distance_to(heist.thief.position) / maxf(sight, 1.0)
		suspicion += delta / lerpf(0.35, 1.1, minf(farness, 1.0))
	else:
		suspicion -= delta * 0.4
	suspicion = clampf(suspicion, 0.0, 1.0)


func pose() -> void:
	figure.rotation = facing
	cone.aim(self)
	dial.show_share(suspicion)


func capture() -> Dictionary:
	return read_fields(self, SAVED)


func restore(saved: Dictionary) -> void:
	write_fields(self, SAVED, saved)
