extends Node3D
## What demolition leaves behind: flying chips, heaps of rubble, fireballs and scorch marks.

const CHIPS := preload("res://masonry/chips.tscn")
const FIREBALL := preload("res://yard/fireball.tscn")
const HEAP := preload("res://look/meshes/heap.res")
const SCORCH := preload("res://look/meshes/scorch.res")
const MOST_HEAPS := 60

var _heaps: Array[MeshInstance3D] = []
var _paints: Dictionary[Color, StandardMaterial3D] = {}


func scatter(place: Vector3, colour: Color) -> void:
	puff(place, colour)
	var heap := _lay(HEAP, place + Vector3(randf_range(-1, 1), 0.0, randf_range(-1, 1)))
	heap.material_override = _paint(colour)
	_heaps.append(heap)
	if _heaps.size() > MOST_HEAPS:
		_heaps.pop_front().queue_free()


func puff(place: Vector3, colour: Color) -> void:
	var chips: CPUParticles3D = CHIPS.instantiate()
	chips.position = place
	chips.material_override = _paint(colour)
	chips.finished.connect(chips.queue_free)
	add_child(chips)
	chips.emitting = true


func flare(place: Vector3) -> void:
	var fireball: Node3D = FIREBALL.instantiate()
	fireball.position = place
	add_child(fireball)
	_lay(SCORCH, place)


func _lay(mesh: Mesh, place: Vector3) -> MeshInstance3D:
	var laid := MeshInstance3D.new()
	laid.mesh = mesh
	laid.position = Vector3(place.x, 0.0, place.z)
	laid.rotation.y = randf() * TAU
	add_child(laid)
	return laid


func _paint(colour: Color) -> StandardMaterial3D:
	if not _paints.has(colour):
		_paints[colour] = StandardMaterial3D.new()
		_paints[colour].albedo_color = colour
	return _paints[colour]
