class_name TowerKind
extends Resource
## One design of tower. Each array has an entry for each rank.

@export var id: StringName
@export var title: String
@export var note: String
@export var head: Texture2D
## None, if it never attacks.
@export var weapon: Script
@export var swivels := true
@export var hits_air := true
## Its light lengthens the reach of other kinds of tower, and strips creeps of armour.
@export var shines := false
@export var costs: Array[int] = []
@export var damages: Array[int] = []
@export var reaches: Array[float] = []
## Seconds between shots.
@export var reloads: Array[float] = []


func top_rank() -> int:
	return costs.size() - 1


func attacks() -> bool:
	return weapon != null
