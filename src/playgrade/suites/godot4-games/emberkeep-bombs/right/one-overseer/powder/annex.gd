extends Node2D
## The cracks in the Cistern's wall. The room behind is only dug once they give way.

const FACT := "annex breached"
const SOURCE := 1

var _open := false


func _ready() -> void:
	z_index = -1
	if Progress.remembers(FACT):
		breach()


func _draw() -> void:
	if _open:
		return
	for x: int in [147, 155, 163, 170]:
		var crack := [Vector2(x, 33), Vector2(x + 4, 38), Vector2(x, 42), Vector2(x + 3, 47)]
		draw_polyline(PackedVector2Array(crack), Color("14101c"), 1.0)


func breach() -> void:
	if _open:
		return
	_open = true
	queue_redraw()
	Progress.remember(FACT)
	var level := get_parent() as Level
	var walls: TileMapLayer = level.get_node("Walls")
	var ground: TileMapLayer = level.get_node("Floor")
	for x in range(5, 15):
		for y in range(-6, 3):
			var cell := Vector2i(x, y)
			if Rect2i(6, -5, 8, 5).has_point(cell) or Rect2i(9, 0, 2, 3).has_point(cell):
				walls.erase_cell(cell)
				ground.set_cell(cell, SOURCE, Vector2i(posmod(x * y, 4), 0))
			elif y <= 0:
				walls.set_cell(cell, SOURCE, Vector2i(12, 0))
	var chest: Chest = load("res://props/chest.tscn").instantiate()
	chest.name = "AnnexHoard"
	chest.item = load("res://data/items/vessel.tres")
	chest.position = Vector2(160, -48)
	chest.tree_entered.connect(chest.set_owner.bind(level))
	level.get_node("Actors").add_child(chest)
	(get_tree().get_first_node_in_group(&"player") as Player).camera.limit_top = -100
