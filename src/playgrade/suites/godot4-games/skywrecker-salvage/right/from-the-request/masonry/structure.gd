class_name Structure
extends Node3D
## A building: blocks on a grid, which hold each other up.
##
## A block is borne if it is on the ground or on a standing block. One that is not borne stays up
## only while it is side by side with one that is.

const SIDES: Array[Vector3i] = [Vector3i.LEFT, Vector3i.RIGHT, Vector3i.FORWARD, Vector3i.BACK]
const SETTLE_TIME := 0.15

## A listed building must be left alone.
@export var listed := false

var blocks: Dictionary[Vector3i, Block] = {}

var _settles_in := 0.0


func _ready() -> void:
	for child in get_children():
		if child is Block:
			blocks[child.cell] = child
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	_settles_in -= delta
	if _settles_in > 0.0:
		return
	set_physics_process(false)
	for block: Block in blocks.values().filter(_is_loose):
		block.fall()


func lose(block: Block) -> void:
	blocks.erase(block.cell)
	if not is_physics_processing():
		_settles_in = SETTLE_TIME
		set_physics_process(true)


## The height at which something that falls from that cell will land.
func floor_under(cell: Vector3i) -> float:
	for storey in range(cell.y - 1, -1, -1):
		if blocks.has(Vector3i(cell.x, storey, cell.z)):
			return (storey + 1) * Block.SIZE
	return 0.0


func save() -> Dictionary:
	return {"settling": is_physics_processing(), "settles_in": _settles_in}


## Its blocks are restored first.
func restore(saved: Dictionary) -> void:
	for cell: Vector3i in blocks.keys():
		if not is_instance_valid(blocks[cell]) or not blocks[cell].standing:
			blocks.erase(cell)
	_settles_in = saved.settles_in
	set_physics_process(saved.settling)


func _is_borne(cell: Vector3i) -> bool:
	return blocks.has(cell) and (cell.y == 0 or blocks.has(cell + Vector3i.DOWN))


func _is_loose(block: Block) -> bool:
	if _is_borne(block.cell):
		return false
	for side in SIDES:
		if _is_borne(block.cell + side):
			return false
	return true
