extends Control

var _lifted := {}


func lift(panel: Control) -> void:
	_lifted[panel] = [panel.get_parent(), panel.get_index(), panel.theme]
	var themes := []
	var node: Node = panel
	while node is Control:
		if node.theme:
			themes.push_front(node.theme)
		node = node.get_parent()
	var merged := Theme.new()
	for each: Theme in themes:
		merged.merge_with(each)
	panel.theme = merged
	panel.reparent(self)


func put_back(panel: Control) -> void:
	panel.reparent(_lifted[panel][0])
	panel.get_parent().move_child(panel, _lifted[panel][1])
	panel.theme = _lifted[panel][2]
