## Values taken on every frame. A frame can be cheap, so positions travel packed.

enum { PATH, FIELD, IS_POSITION, TAKEN }

const Things := preload("things.gd")
const Values := preload("values.gd")


static func prepare(watches: Array) -> Array:
	var prepared := []
	for watch: Array in watches:
		prepared.append([NodePath(watch[0]), watch[1], watch[1] == "position", []])
	return prepared


static func take(root: Node, watches: Array) -> void:
	for watch: Array in watches:
		var node := root.get_node_or_null(watch[PATH])
		var taken: Array = watch[TAKEN]
		if watch[IS_POSITION] and node is Node3D:
			taken.append((node as Node3D).global_position)
		elif watch[IS_POSITION] and node is Node2D:
			taken.append((node as Node2D).global_position)
		else:
			taken.append(Things.read(node, watch[FIELD]) if node else null)


## For each watch, a list of its values, or [size, base64] under "packed" if all are such vectors.
static func columns(watches: Array) -> Array:
	var found := []
	for watch: Array in watches:
		var taken: Array = watch[TAKEN]
		found.append(_positions(taken) if watch[IS_POSITION] else taken)
	return found


static func _positions(taken: Array) -> Variant:
	var type := typeof(taken[0])
	for position: Variant in taken:
		if typeof(position) != type:
			type = TYPE_NIL
	if type == TYPE_VECTOR3:
		return {"packed": [3, Marshalls.raw_to_base64(PackedVector3Array(taken).to_byte_array())]}
	if type == TYPE_VECTOR2:
		return {"packed": [2, Marshalls.raw_to_base64(PackedVector2Array(taken).to_byte_array())]}
	return taken.map(Values.encode)
