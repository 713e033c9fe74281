class_name Works
extends Node2D
## The barricades, and the rules for where one may go.

const BARRICADE := preload("res://battle/barricade.tscn")
const COST := 40
const MOST := 3
const CLEARANCE := 24.0
const DRY_LAND := Rect2(64, 0, 448, 320)

var barricades: Array[Barricade] = []
## The next click on the field places one.
var is_placing := false

@onready var _battle: Battle = get_parent()


static func middle_of(point: Vector2) -> Vector2:
	return ((point / Field.TILE).floor() + Vector2(0.5, 0.5)) * Field.TILE


func can_order() -> bool:
	return barricades.size() < MOST and _battle.ledger.can_afford(COST)


func has_room_at(middle: Vector2) -> bool:
	return (
		DRY_LAND.has_point(middle)
		and middle != _battle.field.lighthouse.position
		and not _battle.field.crossings(middle).is_empty()
		and at(middle) == null
		and _battle.creeps_near(middle, CLEARANCE, false).is_empty()
	)


func at(middle: Vector2) -> Barricade:
	for barricade in barricades:
		if barricade.position == middle:
			return barricade
	return null


## The next barricade in that direction along a road, and the room that is left before it.
## Empty if there is none.
func next_stop(road: int, travelled: float, direction: int) -> Dictionary:
	var stop := {}
	var nearest := INF
	for barricade in barricades:
		for way: float in barricade.crossings.get(road, []):
			var gap := (way - travelled) * direction
			if gap > 0.0 and gap < nearest:
				nearest = gap
				stop = {"barricade": barricade, "room": maxf(gap - Barricade.HALT, 0.0)}
	return stop


func raise(middle: Vector2) -> Barricade:
	var barricade: Barricade = BARRICADE.instantiate()
	barricade.position = middle
	barricade.crossings = _battle.field.crossings(middle)
	barricade.broken.connect(_on_broken.bind(barricade))
	barricades.append(barricade)
	add_child(barricade)
	return barricade


func blast(point: Vector2, radius: float, damage: int) -> void:
	for barricade: Barricade in barricades.duplicate():
		if barricade.position.distance_to(point) <= radius:
			barricade.hurt(damage)


func _on_broken(barricade: Barricade) -> void:
	barricades.erase(barricade)
	if _battle.selected_barricade == barricade:
		_battle.selected_barricade = null
	_battle.effects.burst(barricade.position, 24.0, Effects.DUST)
	Speaker.play(&"splinter")
	barricade.queue_free()
