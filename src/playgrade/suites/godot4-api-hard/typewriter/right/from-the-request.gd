extends RichTextLabel
## Types out dialogue, one letter at a time.
##
## get_parsed_text() does not line up with visible_characters: it also has the
## text of drop caps, and a tab for each indent and list. So a hidden label
## parses a copy in which real tabs are spaces and drop caps are tabs. Without
## its tabs, that text has one character for each that this label counts.

var _characters := ""
var _parser := RichTextLabel.new()
var _drop_caps := RegEx.create_from_string("(\\[dropcap[^\\]]*\\])[^\\[]+")


func _init() -> void:
	bbcode_enabled = true
	_parser.bbcode_enabled = true
	_parser.hide()
	add_child(_parser, false, INTERNAL_MODE_BACK)


func say(bbcode: String) -> void:
	text = ""
	clear()
	_parser.clear()
	_append_markup(bbcode)
	visible_characters = 0


func add(bbcode: String) -> void:
	# "Everything" has to become a number before there is more of it.
	var total := get_total_character_count()
	var shown := total if visible_characters < 0 else mini(visible_characters, total)
	_append_markup(bbcode)
	visible_characters = shown


func type_next() -> String:
	if visible_characters < 0:
		return ""
	for i in range(visible_characters, _characters.length()):
		if not _is_white_space(_characters.unicode_at(i)):
			visible_characters = i + 1
			return _characters[i]
	visible_characters = get_total_character_count()
	return ""


func _append_markup(bbcode: String) -> void:
	append_text(bbcode)
	_parser.append_text(_drop_caps.sub(bbcode.replace("\t", " "), "$1\t", true))
	_characters = _parser.get_parsed_text().replace("\t", "")


## Images and rules are parsed as spaces, so they count as white space too.
func _is_white_space(code: int) -> bool:
	if code <= 0x20 or (code >= 0x2000 and code <= 0x200B):
		return true
	return code in [0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000]
