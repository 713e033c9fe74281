class_name TowerKind
extends Resource
## One design of tower. Each array has an entry for each rank.

@export var id: StringName
@export var title: String
@export var note: String
@export var head: Texture2D
@export var weapon: Script
## It has no weapon, and helps other towers.
@export var shines := false
@export var swivels := true
@export var hits_air := true
@export var costs: Array[int] = []
@export var damages: Array[int] = []
@export var reaches: Array[float] = []
## How far it blows a creep back, if that is what it does.
@export var pushes: Array[float] = []
## Seconds between shots.
@export var reloads: Array[float] = []


func top_rank() -> int:
	return costs.size() - 1
