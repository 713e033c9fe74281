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


## The parsed text has drop caps, and a tab for each indent or list. The label counts neither.
func _count(bbcode: String) -> String:
	var plain := RegEx.create_from_string("\\[dropcap.*?/dropcap\\]").sub(bbcode, "", true)
	var probe := RichTextLabel.new()
	probe.append_text(plain.replace("\t", " "))
	var parsed := probe.get_parsed_text()
	probe.free()
	return parsed
