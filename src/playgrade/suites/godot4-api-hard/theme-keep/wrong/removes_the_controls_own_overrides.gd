extends Control

const KINDS := ["color", "constant", "font", "font_size", "icon", "stylebox"]

var _lifted := {}


func lift(panel: Control) -> void:
	var items := []
	for control: Control in [panel] + panel.find_children("*", "Control", true, false):
		items += _inherited(control)
	_lifted[panel] = {"parent": panel.get_parent(), "index": panel.get_index(), "items": items}
	for item: Dictionary in items:
		item.control.call("add_theme_%s_override" % item.kind, item.name, item.value)
	panel.reparent(self)


func put_back(panel: Control) -> void:
	var home: Dictionary = _lifted[panel]
	_lifted.erase(panel)
	panel.reparent(home.parent)
	home.parent.move_child(panel, home.index)
	for item: Dictionary in home.items:
		if item.control.call("get_theme_" + item.kind, item.name) == item.value:
			item.control.call("remove_theme_%s_override" % item.kind, item.name)


func _inherited(control: Control) -> Array:
	# The layer's themes count too, for the items that only they define.
	var themes := [ThemeDB.get_default_theme()] + _themes(control) + _themes(self)
	var types := [control.get_class(), control.theme_type_variation]
	for type: String in types:
		var bases := themes.map(
			func(each: Theme) -> String: return each.get_type_variation_base(type)
		)
		if ClassDB.class_exists(type):
			bases.append(ClassDB.get_parent_class(type))
		for base: String in bases:
			if base and base not in types:
				types.append(base)
	var items := []
	for data_type in KINDS.size():
		var kind: String = KINDS[data_type]
		for item: String in _names(themes, types, data_type):
			if true:
				var value: Variant = control.call("get_theme_" + kind, item)
				items.append({"control": control, "kind": kind, "name": item, "value": value})
	return items


func _names(themes: Array, types: Array, data_type: int) -> Array:
	var names := {}
	for each: Theme in themes:
		for type: String in types:
			for item in each.get_theme_item_list(data_type, type):
				names[item] = true
	return names.keys()


func _themes(node: Node) -> Array:
	if node is not Control:
		return []
	return ([node.theme] if node.theme else []) + _themes(node.get_parent())
