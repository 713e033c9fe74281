extends CodeEdit

var _history := {}


func _init() -> void:
	text_changed.connect(_restore)


func move_line(from: int, to: int) -> void:
	var rows := _rows()
	rows.insert(to, rows.pop_at(from))
	_commit(rows)


func add_line(at: int, content: String) -> void:
	var rows := _rows()
	rows.insert(at, {"text": content, "bookmark": false, "stop": false, "caret": false})
	_commit(rows)


func drop_line(at: int) -> void:
	var rows := _rows()
	rows.remove_at(at)
	_commit(rows)


func _rows() -> Array:
	_restore()
	var rows := []
	for line in get_line_count():
		rows.append(
			{
				"text": get_line(line),
				"bookmark": is_line_bookmarked(line),
				"stop": is_line_breakpointed(line),
				"caret": line == get_caret_line()
			}
		)
	_history[_moment()] = rows.duplicate()
	return rows


func _commit(rows: Array) -> void:
	var column := get_caret_column()
	begin_complex_operation()
	_write(rows.map(func(row: Dictionary) -> String: return row.text))
	end_complex_operation()
	_history[_moment()] = rows
	_restore()
	for line in rows.size():
		if rows[line].caret:
			set_caret_line(line)
			set_caret_column(column)


func _write(lines: Array) -> void:
	remove_text(0, 0, get_line_count() - 1, get_line(get_line_count() - 1).length())
	insert_text("\n".join(lines), 0, 0)


func _moment() -> Variant:
	return get_version()


## The engine's marks stay with line numbers, not with text, and its history leaves them out.
func _restore() -> void:
	var rows: Array = _history.get(_moment(), [])
	for line in rows.size():
		set_line_as_bookmarked(line, rows[line].bookmark)
		set_line_as_breakpoint(line, rows[line].stop)
