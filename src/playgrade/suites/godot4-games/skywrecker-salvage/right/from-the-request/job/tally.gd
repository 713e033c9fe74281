class_name Tally
extends RefCounted
## The running account of one job.

const FINE := 300
const MOST_COMPLAINTS := 3

var contract: Contract
var condemned := 1
var down := 0
var earned := 0
var machines := 0
var sold := 0
var salvage := 0
var complaints := 0
var time := 0.0


func _init(terms: Contract, blocks: int) -> void:
	contract = terms
	condemned = blocks


func percent() -> int:
	return floori(100.0 * down / condemned)


func meets_quota() -> bool:
	return percent() >= contract.quota


func is_cancelled() -> bool:
	return complaints >= MOST_COMPLAINTS


func fines() -> int:
	return complaints * FINE


func pay() -> int:
	return earned + salvage - fines()


func stars() -> int:
	return 1 + int(time <= contract.par) + int(complaints == 0)


func save() -> Dictionary:
	return SavedJob.pick(self, ["down", "earned", "sold", "salvage", "complaints", "time"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)
