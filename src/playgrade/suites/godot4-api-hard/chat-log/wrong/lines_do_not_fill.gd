extends ScrollContainer

var max_lines := 100

var _rows := VBoxContainer.new()
var _lines: Array[Label] = []
var _following := true
var _anchor: Label
var _offset := 0.0
var _range := Vector2.ZERO
var _steering := false

@onready var _bar := get_v_scroll_bar()


func _ready() -> void:
	horizontal_scroll_mode = SCROLL_MODE_DISABLED
	add_child(_rows)
	_bar.value_changed.connect(_on_scrolled)
	_bar.changed.connect(func() -> void: _range = Vector2(_bar.max_value, _bar.page))


func _process(_delta: float) -> void:
	_steering = true
	if _following:
		_bar.value = _bar.max_value
	else:
		_bar.value = _anchor.position.y + _offset if is_instance_valid(_anchor) else 0.0
	_steering = false


func add_line(text: String) -> Label:
	var line := Label.new()
	line.text = text
	line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_rows.add_child(line)
	_lines.append(line)
	while _lines.size() > max_lines:
		_lines.pop_front().queue_free()
	return line


func _on_scrolled(value: float) -> void:
	# The bar also moves when its range shrinks, which is not the reader's doing.
	if _steering or _range != Vector2(_bar.max_value, _bar.page):
		return
	_following = value >= _bar.max_value - _bar.page - 1
	for line in _lines:
		if line.position.y + line.size.y > value:
			_anchor = line
			_offset = value - line.position.y
			return
