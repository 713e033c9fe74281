extends CodeEdit
## A code editor whose bookmarks and breakpoints follow line edits, undo and redo.

const _BOOKMARK := 1
const _BREAKPOINT := 2

var _marks_by_version := {} # Text version -> the marks of each line.
var _marks_stale := false


func _init() -> void:
	lines_edited_from.connect(_on_lines_edited)


func move_line(from: int, to: int) -> void:
	if from != to:
		_edit_lines(from, to, get_line(from))


func add_line(at: int, content: String) -> void:
	_edit_lines(-1, at, content)


func drop_line(at: int) -> void:
	_edit_lines(at, -1, "")


## Takes out line `from`, then puts in line `to`, as one step. Either may be -1.
func _edit_lines(from: int, to: int, content: String) -> void:
	_sync_marks()
	var old_marks := _read_marks()
	_marks_by_version[get_version()] = old_marks

	# For each new line, the number that it had, or -1.
	var sources := []
	for line in get_line_count():
		if line != from:
			sources.append(line)
	if to >= 0:
		sources.insert(to, from)

	var new_caret_line := sources.find(get_caret_line())
	var old_column := get_caret_column()
	var origin_line := -1
	var origin_column := 0
	if has_selection():
		origin_line = sources.find(get_selection_origin_line())
		origin_column = get_selection_origin_column()

	begin_complex_operation()
	deselect()
	if from >= 0:
		_take_line(from)
	if to >= 0:
		_put_line(to, content)
	if new_caret_line >= 0:
		set_caret_line(new_caret_line, false)
		set_caret_column(old_column, false)
		if origin_line >= 0:
			select(origin_line, origin_column, new_caret_line, old_column)
	end_complex_operation()

	var marks := PackedByteArray()
	for source: int in sources:
		marks.append(old_marks[source] if source >= 0 else 0)
	_marks_by_version[get_version()] = marks
	_marks_stale = true
	_sync_marks()


func _take_line(at: int) -> void:
	if at < get_line_count() - 1:
		remove_text(at, 0, at + 1, 0)
	else:
		remove_text(at - 1, get_line(at - 1).length(), at, get_line(at).length())


func _put_line(at: int, content: String) -> void:
	if at < get_line_count():
		insert_text(content + "\n", at, 0)
	else:
		insert_text("\n" + content, at - 1, get_line(at - 1).length())


func _read_marks() -> PackedByteArray:
	var marks := PackedByteArray()
	for line in get_line_count():
		var mark := 0
		if is_line_bookmarked(line):
			mark |= _BOOKMARK
		if is_line_breakpointed(line):
			mark |= _BREAKPOINT
		marks.append(mark)
	return marks


## Gives the lines the marks that belong to this point in the history.
func _sync_marks() -> void:
	if not _marks_stale:
		return
	_marks_stale = false
	if not _marks_by_version.has(get_version()):
		return
	var marks: PackedByteArray = _marks_by_version[get_version()]
	for line in mini(marks.size(), get_line_count()):
		var bookmarked := (marks[line] & _BOOKMARK) != 0
		var breakpointed := (marks[line] & _BREAKPOINT) != 0
		if is_line_bookmarked(line) != bookmarked:
			set_line_as_bookmarked(line, bookmarked)
		if is_line_breakpointed(line) != breakpointed:
			set_line_as_breakpoint(line, breakpointed)


func _on_lines_edited(_from_line: int, _to_line: int) -> void:
	if not _marks_stale:
		_marks_stale = true
		_sync_marks.call_deferred()
