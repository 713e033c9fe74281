class_name Barricade
extends Node2D
## Timber across one tile of road.

signal broken

const FULL_HEALTH := 100
const HALT := 20.0
const HEALTH_PER_GOLD := 4.0

## For each road, how far along it each of its passes through this tile is.
var crossings: Dictionary[int, Array] = {}
var health := FULL_HEALTH:
	set(value):
		health = value
		$HealthBar.share = float(health) / FULL_HEALTH
		$Timber.frame = 1 if health * 2 <= FULL_HEALTH else 0


func repair_cost() -> int:
	return ceili((FULL_HEALTH - health) / HEALTH_PER_GOLD)


func hurt(damage: int) -> void:
	health -= damage
	Speaker.play(&"knock")
	if health <= 0:
		broken.emit()
