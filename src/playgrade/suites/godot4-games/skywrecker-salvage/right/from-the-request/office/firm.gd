extends Node
## The order book, and the ledger of the best that was done on each contract.

const FILE := "user://ledger.cfg"
const CONTRACTS: Array[Contract] = [
	preload("res://sites/millers_yard.tres"),
	preload("res://sites/canal_street.tres"),
	preload("res://sites/old_gasworks.tres"),
	preload("res://sites/gull_point.tres"),
]

var current := 0

var _ledger := ConfigFile.new()


func _ready() -> void:
	_ledger.load(FILE)


func contract() -> Contract:
	return CONTRACTS[current]


## Goes to a contract's job, which carries on if it is in progress.
func take(index: int) -> void:
	current = index
	Doors.go(Doors.JOB)


func restart(index: int) -> void:
	if not Doors.busy:
		SavedJob.discard(CONTRACTS[index])
		take(index)


func is_in_progress(index: int) -> bool:
	return not SavedJob.read(CONTRACTS[index]).is_empty()


func stars(index: int) -> int:
	return _ledger.get_value(CONTRACTS[index].id, "stars", 0)


func best_pay(index: int) -> int:
	return _ledger.get_value(CONTRACTS[index].id, "pay", 0)


func is_open(index: int) -> bool:
	return index == 0 or stars(index - 1) > 0


func has_next() -> bool:
	return current + 1 < CONTRACTS.size()


func earnings() -> int:
	var total := 0
	for index in CONTRACTS.size():
		total += best_pay(index)
	return total


func enter(pay: int, awarded: int) -> void:
	var id := contract().id
	_ledger.set_value(id, "pay", maxi(pay, best_pay(current)))
	_ledger.set_value(id, "stars", maxi(awarded, stars(current)))
	_ledger.save(FILE)
