extends RichTextLabel

var _counted := ""


func say(bbcode: String) -> void:
	clear()
	_counted = ""
	visible_characters = 0
	add(bbcode)


func add(bbcode: String) -> void:
	append_text(bbcode)
	_counted += _count(bbcode)


func type_next() -> String:
	while visible_characters < _counted.length():
		visible_characters += 1
		if _counted.unicode_at(visible_characters - 1) > 32:
			return _counted[visible_characters - 1]
	return ""


func _count(bbcode: String) -> String:
	var probe := RichTextLabel.new()
	probe.append_text(
		bbcode.replace("\t", "[char=1]").replace("[dropcap]", "[char=2]").replace(
			"[/dropcap]", "[char=3]"
		)
	)
	var counted := ""
	var in_cap := false
	for character in probe.get_parsed_text():
		if character.unicode_at(0) in [2, 3]:
			in_cap = not in_cap
		elif character != "\t" and not in_cap:
			counted += character
	probe.free()
	return counted
