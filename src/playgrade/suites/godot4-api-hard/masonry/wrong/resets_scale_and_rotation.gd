extends Container

var column_width := 100.0:
	set(value):
		column_width = value
		_invalidate()
var gap := 0.0:
	set(value):
		gap = value
		_invalidate()


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		var places := _places()
		for card: Control in places:
			# Fitting a child resets its scale and rotation.
			var kept := [card.scale, card.rotation]
			fit_child_in_rect(card, places[card])
		update_minimum_size()


func _get_minimum_size() -> Vector2:
	var height := 0.0
	for place: Rect2 in _places().values():
		height = maxf(height, place.end.y)
	return Vector2(column_width, height)


func _invalidate() -> void:
	update_minimum_size()
	queue_sort()


func _places() -> Dictionary:
	var count := maxi(1, floori((size.x + gap) / (column_width + gap)))
	var width := (size.x + gap) / count - gap
	var tops := []
	tops.resize(count)
	tops.fill(0.0)
	var places := {}
	for card in get_children():
		if card is Control and card.visible and not card.top_level:
			var column := tops.find(tops.min())
			var height: float = card.get_combined_minimum_size().y
			var slot := count - 1 - column if is_layout_rtl() else column
			places[card] = Rect2(slot * (width + gap), tops[column], width, height)
			tops[column] += height + gap
	return places
