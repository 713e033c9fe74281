## The words that the interface and the world hold.

const Screen := preload("screen.gd")


static func op_texts(_state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	var found := []
	for node in root.find_children("*", "", true, false):
		var words := _words(node)
		var box: Variant = Screen.box_of(node, false) if words else null
		if box == null:
			continue
		var entry := {"path": str(node.get_path()), "text": words, "box": box}
		var button := node
		while button is Control and button is not BaseButton:
			button = button.get_parent()
		if button is BaseButton:
			entry.merge({"button": str(button.get_path()), "enabled": not button.disabled})
		found.append(entry)
	return {"texts": found}


## Blanks a node's words and leaves its background. Returns the [property, value] pairs to restore.
static func blank(node: Node) -> Array:
	var changes := {}
	if node is Label or node is RichTextLabel:
		changes.visible_characters_behavior = TextServer.VC_GLYPHS_AUTO
		changes.visible_characters = 0
	elif node is Control:
		for color in ThemeDB.get_default_theme().get_color_list(_themed_as(node)):
			if color.begins_with("font_"):
				changes["theme_override_colors/" + color] = Color.TRANSPARENT
	var before := []
	for property: String in changes:
		before.push_front([property, node.get(property)])
		node.set(property, changes[property])
	return before


static func _themed_as(node: Node) -> String:
	return "Button" if node is BaseButton else "LineEdit"


static func _words(node: Node) -> String:
	var words := ""
	if node is RichTextLabel:
		words = node.get_parsed_text()
	elif node is Label or node is Button or node is LinkButton or node is Label3D:
		words = node.atr(node.text)
	elif node is LineEdit or node is TextEdit:
		words = node.text
	elif node is MeshInstance3D and node.mesh is TextMesh:
		words = node.tr(node.mesh.text)
	if (node is Label or node is RichTextLabel) and node.visible_characters >= 0:
		words = words.left(node.visible_characters)
	return words.strip_edges()
