extends RefCounted


static func move(panel: Control, parent: Control) -> void:
	panel.reparent(parent)
