extends Node
## The order book, the ledger of the best that was done on each contract, and the jobs in progress.

const FILE := "user://ledger.cfg"
const JOBS_FILE := "user://jobs.cfg"
const CONTRACTS: Array[Contract] = [
	preload("res://sites/millers_yard.tres"),
	preload("res://sites/canal_street.tres"),
	preload("res://sites/old_gasworks.tres"),
	preload("res://sites/gull_point.tres"),
]

var current := 0

var _ledger := ConfigFile.new()
var _jobs := ConfigFile.new()


func _ready() -> void:
	_ledger.load(FILE)
	_jobs.load(JOBS_FILE)


func contract() -> Contract:
	return CONTRACTS[current]


## Begins the contract, or carries on with it if it is in progress.
func take(index: int) -> void:
	current = index
	Doors.go(Doors.JOB)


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


func is_in_progress(index: int) -> bool:
	return not saved_job(CONTRACTS[index]).is_empty()


## The timesheet of the contract's job in progress. It is empty if there is none.
func saved_job(terms: Contract) -> Dictionary:
	var sheet: Variant = _jobs.get_value(terms.id, "sheet", {})
	return sheet if Timesheet.is_sound(sheet) else {}


func save_job(terms: Contract, sheet: Dictionary) -> void:
	_jobs.set_value(terms.id, "sheet", sheet)
	_jobs.save(JOBS_FILE)


func discard_job(terms: Contract) -> void:
	if _jobs.has_section(terms.id):
		_jobs.erase_section(terms.id)
		_jobs.save(JOBS_FILE)
