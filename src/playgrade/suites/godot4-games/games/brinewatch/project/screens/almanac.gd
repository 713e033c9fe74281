extends Control
## A page on every tower and creep.

const ENTRY := preload("res://screens/almanac_entry.tscn")


func _ready() -> void:
	for id in Catalogue.TOWERS:
		var kind := Catalogue.tower(id)
		_add(%Towers, kind.head, "%s, %d gold" % [kind.title, kind.costs[0]], kind.note)
	for id in Catalogue.CREEPS:
		var kind := Catalogue.creep(id)
		_add(%Creeps, kind.portrait(), "%s, %d health" % [kind.title, kind.health], kind.note)
	%Back.pressed.connect(Shell.of(self).show_title)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		Shell.of(self).show_title()


func _add(column: Control, picture: Texture2D, heading: String, note: String) -> void:
	var entry := ENTRY.instantiate()
	entry.get_node(^"Picture").texture = picture
	entry.get_node(^"Words/Heading").text = heading
	entry.get_node(^"Words/Note").text = note
	column.add_child(entry)
