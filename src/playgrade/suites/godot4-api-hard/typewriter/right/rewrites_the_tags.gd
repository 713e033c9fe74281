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
	var plain := bbcode
	for rule: Array in [
		["\\[dropcap.*?/dropcap\\]", ""],
		["\\[img.*?/img\\]|\\[[bh]r\\]|(\\[/[uo]l\\])+", " "],
		["\\[(?!lb).*?\\]", ""],
		["\\[lb\\]", "["]
	]:
		plain = RegEx.create_from_string(rule[0]).sub(plain, rule[1], true)
	return plain
