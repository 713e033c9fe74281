class_name TowerKind
extends Resource
## One design of tower. Each array has an entry for each rank.

@export var id: StringName
@export var title: String
@export var note: String
@export var head: Texture2D
## Without one, it never attacks.
@export var weapon: Script
@export var swivels := true
@export var hits_air := true
## It lights all that is within its reach, as the Beacon does.
@export var shines := false
@export var costs: Array[int] = []
@export var damages: Array[int] = []
@export var reaches: Array[float] = []
## Seconds between shots.
@export var reloads: Array[float] = []
## How far it blows a creep back. Empty unless it does.
@export var pushes: Array[float] = []


func top_rank() -> int:
	return costs.size() - 1


func attacks() -> bool:
	return weapon != null


func blows() -> bool:
	return not pushes.is_empty()
