class_name Plot
extends Node2D
## A footing with room for one tower.

var tower: Tower


func square() -> Rect2:
	var size := Vector2.ONE * Field.TILE
	return Rect2(position - size / 2.0, size)


## Takes its tower away, if it has one.
func clear() -> void:
	if tower:
		remove_child(tower)
		tower.queue_free()
	tower = null
