class_name Machine
extends Load
## Heavy plant that was left on the site. The origin is the middle of its base.

const RINGS_ABOVE := 4.0
## How long it lies in the skip before it is sold.
const WEIGHING_TIME := 0.4

@export var price := 0

var _in_skip_for := 0.0


func _physics_process(delta: float) -> void:
	super(delta)
	if state != State.RESTING or _site == null or not _site.skip.holds(self):
		_in_skip_for = 0.0
		return
	_in_skip_for += delta
	if _in_skip_for >= WEIGHING_TIME:
		get_tree().call_group("foreman", "on_machine_in_skip", self)


func strike(speed: float) -> bool:
	if speed > RINGS_ABOVE:
		Speaker.play("clang", -4.0)
	return false


func vanish() -> void:
	remove_from_group("machines")
	super()


func save() -> Dictionary:
	return super().merged(SavedJob.pick(self, ["_in_skip_for"]))


func _land_hard(on: Node3D) -> bool:
	Speaker.play("clang", -4.0)
	var block := on as Block
	return block != null and block.wear(block.stuff.strength)
