class_name Roadworks
extends Node2D
## Keeps the barricades, and knows where another could go.

const BARRICADE := preload("res://battle/barricade.tscn")
const MOST := 3
## None can be put down this near a walking creep.
const CLEARANCE := 24.0

var standing: Array[Barricade] = []
## The next click on the field puts one down.
var is_placing := false

@onready var _battle: Battle = get_parent()


## Whether there is gold for another, and fewer than the most stand.
func can_add() -> bool:
	return standing.size() < MOST and _battle.ledger.can_afford(Barricade.COST)


## Whether one could be put down now, on the tile that holds a point.
func can_place(point: Vector2) -> bool:
	return (
		can_add()
		and _battle.field.is_open_road(point)
		and at(point) == null
		and _battle.creeps_near(Field.middle_of(point), CLEARANCE, false).is_empty()
	)


func erect(point: Vector2) -> Barricade:
	var barricade: Barricade = BARRICADE.instantiate()
	barricade.position = Field.middle_of(point)
	barricade.crossings = _battle.field.crossings(point)
	barricade.fell.connect(_on_fell.bind(barricade))
	standing.append(barricade)
	add_child(barricade, true)
	return barricade


## The barricade on the tile that holds a point, if any.
func at(point: Vector2) -> Barricade:
	for barricade in standing:
		if Field.tile_at(barricade.position) == Field.tile_at(point):
			return barricade
	return null


## The barricades whose middles are that near a point.
func near(point: Vector2, radius: float) -> Array[Barricade]:
	var found: Array[Barricade] = []
	for barricade in standing:
		if barricade.position.distance_to(point) <= radius:
			found.append(barricade)
	return found


## The next barricade in a creep's way, if any.
func ahead_of(creep: Creep) -> Barricade:
	if creep.kind.flies:
		return null
	var next: Barricade = null
	var nearest := INF
	for barricade in standing:
		var along: float = barricade.crossings.get(creep.road, -INF)
		if along > creep.travelled and along < nearest:
			next = barricade
			nearest = along
	return next


func snapshot() -> Array[Dictionary]:
	var saved: Array[Dictionary] = []
	for barricade in standing:
		saved.append({"position": barricade.position, "health": barricade.health})
	return saved


func restore(saved: Array) -> void:
	for entry: Dictionary in saved:
		erect(entry.position).health = entry.health


func _on_fell(barricade: Barricade) -> void:
	standing.erase(barricade)
	barricade.queue_free()
	if _battle.selected_barricade == barricade:
		_battle.orders.select(null)
	_battle.effects.burst(barricade.position, 24.0, Effects.DUST)
	_battle.effects.splinters(barricade.position)
	Speaker.play(&"crash")
