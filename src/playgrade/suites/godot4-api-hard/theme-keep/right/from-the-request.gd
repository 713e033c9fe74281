extends Control
## Holds panels that are being dragged, without changing how they look.
##
## While a panel is lifted, it and some of the controls inside it wear stand-in
## themes, which answer every lookup as their old surroundings did. Overrides
## are never touched, so they work as usual.

# Both are keyed by instance id.
var _lifted := {} # Panel -> { parent, slot, name, owners, themes }.
var _dressed := {} # Control or window -> { own, stand_in }.


func lift(panel: Control) -> void:
	var parent := panel.get_parent()
	if parent == null or _lifted.has(panel.get_instance_id()):
		return
	_tidy()

	# The slot is the index that it would have if no sibling were lifted.
	var slot := panel.get_index()
	for other in _lifted_slots(parent):
		if other <= slot:
			slot += 1
	var owners := {}
	var classes := {}
	_survey(panel, owners, classes)
	var themes := _themes_from(parent)
	_lifted[panel.get_instance_id()] = {
		"parent": parent.get_instance_id(),
		"slot": slot,
		"name": panel.name,
		"owners": owners,
		"themes": themes,
	}

	var chain: Array[Theme] = themes.duplicate()
	if ThemeDB.get_project_theme() != null:
		chain.append(ThemeDB.get_project_theme())
	chain.append(ThemeDB.get_default_theme())
	_dress(panel, chain, _themes_from(self), classes, true)
	if parent != self:
		panel.reparent(self, false)


func put_back(panel: Control) -> void:
	var id := panel.get_instance_id()
	if not _lifted.has(id):
		return
	var record: Dictionary = _lifted[id]
	var parent := instance_from_id(record["parent"]) as Node
	_lifted.erase(id)
	if parent != null:
		var index: int = record["slot"]
		for other in _lifted_slots(parent):
			if other < record["slot"]:
				index -= 1
		if panel.get_parent() == null:
			parent.add_child(panel)
		elif panel.get_parent() != parent:
			panel.reparent(parent, false)
		parent.move_child(panel, clampi(index, 0, parent.get_child_count() - 1))
		panel.name = record["name"]
		_restore_owners(record["owners"])
	_tidy()


func _lifted_slots(parent: Node) -> Array[int]:
	var slots: Array[int] = []
	for id: int in _lifted:
		if is_instance_id_valid(id) and _lifted[id]["parent"] == parent.get_instance_id():
			slots.append(_lifted[id]["slot"])
	slots.sort()
	return slots


func _survey(node: Node, owners: Dictionary, classes: Dictionary) -> void:
	if node.owner != null:
		owners[node.get_instance_id()] = node.owner.get_instance_id()
	if _is_themable(node):
		classes[node.get_class()] = true
	for child in node.get_children(true):
		_survey(child, owners, classes)


func _restore_owners(owners: Dictionary) -> void:
	for id: int in owners:
		var node := instance_from_id(id) as Node
		var old := instance_from_id(owners[id]) as Node
		if node != null and old != null and node.owner == null and old.is_ancestor_of(node):
			node.owner = old


## Gives its own theme back to everything that is no longer in a lifted panel.
func _tidy() -> void:
	for id: int in _lifted.keys():
		if not is_instance_id_valid(id):
			_lifted.erase(id)
	for id: int in _dressed.keys():
		var node := instance_from_id(id) as Node
		if node != null and _is_in_lifted_panel(node):
			continue
		if node != null:
			node.set(&"theme", _own_theme(node))
		_dressed.erase(id)


func _is_in_lifted_panel(node: Node) -> bool:
	while node != null:
		if _lifted.has(node.get_instance_id()):
			return true
		node = node.get_parent()
	return false


## Themes are only inherited through unbroken chains of these.
func _is_themable(node: Node) -> bool:
	return node is Control or node is Window


func _own_theme(node: Node) -> Theme:
	var present: Theme = node.get(&"theme")
	var record: Dictionary = _dressed.get(node.get_instance_id(), {})
	if not record.is_empty() and record["stand_in"] == present:
		return record["own"]
	return present


## The real themes of a node and its ancestors, nearest first.
func _themes_from(node: Node) -> Array[Theme]:
	var themes: Array[Theme] = []
	while _is_themable(node):
		var own := _own_theme(node)
		if own != null:
			themes.append(own)
		if _lifted.has(node.get_instance_id()):
			themes.append_array(_lifted[node.get_instance_id()]["themes"])
			break
		node = node.get_parent()
	return themes


## `inherited` are the themes that applied above the node, and `hidden_themes`
## those that will be above it on the layer.
func _dress(node: Node, inherited: Array[Theme], hidden_themes: Array[Theme], classes: Dictionary, is_panel: bool) -> void:
	var own := _own_theme(node)
	var chain: Array[Theme] = inherited.duplicate()
	if own != null:
		chain.push_front(own)

	var stand_in: Theme = null
	if is_panel or own != null:
		stand_in = _flatten(chain, hidden_themes, classes)
	var variation := String(node.get(&"theme_type_variation"))
	if variation != "" and not ClassDB.class_exists(variation) and ("_" + variation).is_valid_ascii_identifier():
		if stand_in == null:
			stand_in = Theme.new()
		stand_in.set_type_variation(variation, node.get_class())
		_pin(stand_in, variation, _varied_types(node.get_class(), variation, chain), chain, hidden_themes)
	if stand_in != null:
		_dressed[node.get_instance_id()] = {"own": own, "stand_in": stand_in}
		node.set(&"theme", stand_in)

	for child in node.get_children(true):
		if _is_themable(child):
			_dress(child, chain, hidden_themes, classes, false)


## One theme that gives, for every type, what the whole chain gives.
func _flatten(chain: Array[Theme], hidden_themes: Array[Theme], classes: Dictionary) -> Theme:
	var flat := Theme.new()
	flat.default_font = ThemeDB.fallback_font
	flat.default_font_size = ThemeDB.fallback_font_size
	flat.default_base_scale = ThemeDB.fallback_base_scale
	for i in range(chain.size() - 1, -1, -1):
		if chain[i].has_default_font():
			flat.default_font = chain[i].default_font
		if chain[i].has_default_font_size():
			flat.default_font_size = chain[i].default_font_size
		if chain[i].has_default_base_scale():
			flat.default_base_scale = chain[i].default_base_scale

	var types := classes.duplicate()
	for source: Theme in chain + hidden_themes:
		for type in source.get_type_list():
			types[type] = true
	for type: String in types:
		if type != "":
			_pin(flat, type, _native_types(type), chain, hidden_themes)
	return flat


## Stores under `type` every item that a search through `types` finds.
func _pin(target: Theme, type: String, types: Array[String], chain: Array[Theme], hidden_themes: Array[Theme]) -> void:
	var all_types: Array[String] = types.duplicate()
	if not all_types.has(type):
		all_types.append(type)
	for index in range(Theme.DATA_TYPE_MAX):
		var kind := index as Theme.DataType
		var items := {}
		for source: Theme in chain + hidden_themes:
			for searched in all_types:
				for item in source.get_theme_item_list(kind, searched):
					items[item] = true
		for item: String in items:
			var value: Variant = _look_up(chain, kind, item, types)
			if value == null and _look_up(hidden_themes, kind, item, all_types) != null:
				# Only the layer has it: mask it with what a missing item gives.
				value = ThemeDB.get_default_theme().get_theme_item(kind, item, &"")
			if value != null:
				target.set_theme_item(kind, item, type, value)


func _look_up(chain: Array[Theme], kind: Theme.DataType, item: StringName, types: Array[String]) -> Variant:
	for source in chain:
		for type in types:
			if source.has_theme_item(kind, item, type):
				return source.get_theme_item(kind, item, type)
	return null


func _native_types(type: String) -> Array[String]:
	var types: Array[String] = []
	while type != "":
		types.append(type)
		type = String(ClassDB.get_parent_class(type)) if ClassDB.class_exists(type) else ""
	return types


## The nearest theme that knows a variation supplies all of its bases.
func _varied_types(native: String, variation: String, chain: Array[Theme]) -> Array[String]:
	var types: Array[String] = []
	for source in chain:
		if source.get_type_variation_base(variation) == &"":
			continue
		var type := variation
		while type != "" and type != native and not types.has(type):
			types.append(type)
			type = String(source.get_type_variation_base(type))
		break
	types.append_array(_native_types(native))
	return types
