class_name Ledger
extends Node
## Gold, lives and the tally.

const FULL_LIVES := 20

var gold := 0
var lives := FULL_LIVES
var stopped := 0


func can_afford(price: int) -> bool:
	return gold >= price


## Pays, if there is enough, and says whether there was.
func spend(price: int) -> bool:
	if not can_afford(price):
		return false
	gold -= price
	return true


func earn(amount: int) -> void:
	gold += amount


func reward(bounty: int) -> void:
	stopped += 1
	earn(bounty)


## Gives up that much gold, or all that there is, and says how much it was.
func forfeit(most: int) -> int:
	var taken := clampi(gold, 0, most)
	gold -= taken
	return taken


func lose(toll: int) -> void:
	lives = maxi(lives - toll, 0)


func stars() -> int:
	if lives == FULL_LIVES:
		return 3
	return 2 if lives >= 10 else 1


func capture() -> Dictionary:
	return {"gold": gold, "lives": lives, "stopped": stopped}


func restore(state: Dictionary) -> void:
	gold = state.gold
	lives = state.lives
	stopped = state.stopped
