class_name LootTable
extends Resource
## A weighted choice of one item, or none.

@export var items: Array[Item] = []
@export var weights := PackedFloat32Array()
@export var nothing_weight := 1.0


func roll(dice: RandomNumberGenerator) -> Item:
	var odds := weights.duplicate()
	odds.append(nothing_weight)
	var index := dice.rand_weighted(odds)
	return items[index] if index < items.size() else null
