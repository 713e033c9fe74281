extends ScrollContainer

var max_lines := 100

var _rows := VBoxContainer.new()
var _place := []
var _expected := 0.0


func _ready() -> void:
	horizontal_scroll_mode = SCROLL_MODE_SHOW_NEVER
	_rows.size_flags_horizontal = SIZE_EXPAND_FILL
	_rows.add_theme_constant_override("separation", 0)
	add_child(_rows)
	get_v_scroll_bar().changed.connect(func() -> void: _expected = minf(_expected, _bottom()))
	pre_sort_children.connect(_notice_reader)
	_rows.pre_sort_children.connect(_notice_reader)


func _process(_delta: float) -> void:
	_notice_reader()
	if _place.is_empty():
		scroll_vertical = ceili(_bottom())
	else:
		scroll_vertical = _place[0].position.y + _place[1] if is_instance_valid(_place[0]) else 0
	_expected = scroll_vertical


func add_line(text: String) -> Label:
	_notice_reader()
	var line := Label.new()
	line.autowrap_mode = TextServer.AUTOWRAP_WORD
	line.text = text
	_rows.add_child(line)
	if _rows.get_child_count() > max_lines:
		_rows.get_child(0).free()
	return line


func _bottom() -> float:
	return get_v_scroll_bar().max_value - get_v_scroll_bar().page


func _notice_reader() -> void:
	if absf(scroll_vertical - _expected) < 1:
		return
	_expected = scroll_vertical
	_place = []
	if scroll_vertical < _bottom() - 1:
		for line: Label in _rows.get_children():
			if _place.is_empty() and line.get_rect().end.y > scroll_vertical:
				_place = [line, scroll_vertical - line.position.y]
