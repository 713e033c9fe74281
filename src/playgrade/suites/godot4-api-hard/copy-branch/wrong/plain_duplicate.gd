extends RefCounted


static func copy(root: Node) -> Node:
	return root.duplicate()
