class_name Drum
extends Load
## A drum of old fuel. A knock lights it. The origin is the middle of its base.

const LEAST_SPEED := 3.0
const FUSE := 2.0
const CHAIN_FUSE := 0.3
const REACH := 7.0
const BLOCK_DAMAGE := 40.0
const HULL_DAMAGE := 35.0

var lit := false

var _fuse := INF

@onready var _flame: Node3D = $Flame
@onready var _hiss: AudioStreamPlayer = $Hiss


func _physics_process(delta: float) -> void:
	super(delta)
	if not lit:
		return
	_fuse -= delta
	_flame.scale = Vector3.ONE * (1.0 + 0.25 * sin(_fuse * 40.0))
	if _fuse <= 0.0:
		_explode()


func strike(speed: float) -> bool:
	if speed >= LEAST_SPEED:
		light(FUSE)
	return false


func light(fuse: float) -> void:
	_fuse = minf(_fuse, fuse)
	if not lit:
		lit = true
		_flame.show()
		_hiss.play()


func save() -> Dictionary:
	return super().merged(SavedJob.pick(self, ["lit", "_fuse"]))


func restore(saved: Dictionary) -> void:
	if saved.lit:
		light(saved._fuse)
	super(saved)


func _land_hard(_on: Node3D) -> bool:
	light(FUSE)
	return false


func _explode() -> void:
	var tree := get_tree()
	remove_from_group("drums")
	for block: Block in tree.get_nodes_in_group("blocks"):
		if _reaches(block.centre()):
			block.wear(BLOCK_DAMAGE)
	for drum: Drum in tree.get_nodes_in_group("drums"):
		if _reaches(drum.centre()):
			drum.light(CHAIN_FUSE)
	var craft: Helicopter = tree.get_first_node_in_group("helicopter")
	if _reaches(craft.global_position):
		craft.hurt(HULL_DAMAGE)
	Speaker.play("boom")
	tree.call_group("debris", "flare", centre())
	tree.call_group("camera", "jolt", 1.0)
	vanish()


func _reaches(point: Vector3) -> bool:
	return centre().distance_to(point) <= REACH
