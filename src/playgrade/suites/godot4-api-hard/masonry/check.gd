const LAG_FRAMES := 7
const STEPS := [
	"at first",
	"widened",
	"a card grew",
	"a card was hidden and another moved",
	"gap changed",
	"column_width changed",
	"turned right to left",
	"a card grew, right to left",
	"narrowed",
	"a card was removed out of sight",
	"shown again",
	"emptied"
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for labels: Array in [[2, 7], []]:
		var case := {
			"column": rng.randi_range(100, 130), "gap": rng.randi_range(4, 12), "heights": [50, 50]
		}
		for _card in 8:
			case.heights.append(rng.randi_range(20, 120))
		case.labels = labels
		case.wide = rng.randi_range(600, 800)
		cases.append(case)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://masonry.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Container"):
		return "masonry.gd must be a script that extends Container"
	for case: Dictionary in cases:
		var page := VBoxContainer.new()
		var box: Container = answer.new()
		box.set("column_width", float(case.column))
		box.set("gap", float(case.gap))
		page.add_child(box)
		stage.add_child(page)
		# Exactly three columns fit.
		page.size = Vector2(3 * case.column + 2 * case.gap, 0)
		var cards := _cards(box, case.heights, case.labels)
		var popup := Control.new()
		popup.top_level = true
		popup.layout_direction = Control.LAYOUT_DIRECTION_LTR
		popup.custom_minimum_size = Vector2(30, 900)
		popup.position = Vector2(7, 9)
		box.add_child(popup)
		box.add_child(Timer.new())
		for step: String in STEPS:
			_change(step, case, box, cards)
			await _wait(stage, LAG_FRAMES)
			var problem := _judge(case, box, cards)
			if popup.get_rect() != Rect2(7, 9, 30, 900):
				problem = "a top level child should be left alone, but is at %s" % popup.get_rect()
			if problem:
				return (
					"%s (width %d, column_width %d, gap %d): %s"
					% [step, box.get_size().x, case.column, case.gap, problem]
				)
		page.free()
	return passed


static func _change(step: String, case: Dictionary, box: Container, cards: Array[Control]) -> void:
	var page: Control = box.get_parent()
	match step:
		"widened":
			page.size = Vector2(case.wide, 0)
		"a card grew", "a card grew, right to left":
			cards[2].custom_minimum_size.y += 70
		"a card was hidden and another moved":
			cards[0].hide()
			box.move_child(cards[5], 0)
			cards.push_front(cards.pop_at(5))
		"gap changed":
			case.gap += 9
			box.set("gap", float(case.gap))
		"column_width changed":
			case.column += 60
			box.set("column_width", float(case.column))
		"turned right to left":
			box.set_layout_direction(Control.LAYOUT_DIRECTION_RTL)
		"narrowed":
			page.size = Vector2(2 * case.column + case.gap - 1, 0)
		"a card was removed out of sight":
			page.hide()
			cards.pop_back().queue_free()
		"shown again":
			page.show()
		"emptied":
			while cards:
				cards.pop_back().queue_free()


static func _judge(case: Dictionary, box: Container, cards: Array[Control]) -> String:
	var full := box.get_size().x
	var count := maxi(1, floori((full + case.gap) / (case.column + case.gap)))
	var width: float = (full + case.gap) / count - case.gap
	var tops := PackedFloat32Array()
	tops.resize(count)
	for card in cards:
		if not card.visible:
			continue
		var column := tops.find(Array(tops).min())
		var want := Rect2(
			Vector2(column * (width + case.gap), tops[column]), card.get_combined_minimum_size()
		)
		tops[column] += want.size.y + case.gap
		if card.size_flags_horizontal & Control.SIZE_FILL:
			want.size.x = width
		var share: float = {Control.SIZE_SHRINK_CENTER: 0.5, Control.SIZE_SHRINK_END: 1.0}.get(
			card.size_flags_horizontal, 0.0
		)
		want.position.x += (width - want.size.x) * share
		if box.is_layout_rtl():
			want.position.x = full - want.end.x
		var error := (card.get_position() - want.position).abs().max(
			(card.get_size() - want.size).abs()
		)
		if box.is_visible_in_tree() and maxf(error.x, error.y) > 1.01:
			return (
				"%s should be at %s, but is at %s"
				% [card.name, want, Rect2(card.get_position(), card.get_size())]
			)
		var pose := [card.get_scale(), snappedf(card.get_rotation(), 0.25), card.get_pivot_offset()]
		if card.name == &"Card6" and pose != [Vector2(1.5, 0.5), 0.25, Vector2(20, 10)]:
			return (
				"Card6 should keep its scale (1.5, 0.5), rotation 0.25 and pivot (20, 10), but has %s"
				% [pose]
			)
	var least := Vector2(case.column, maxf(0, Array(tops).max() - case.gap))
	if box.get_combined_minimum_size().distance_to(least) > 1.5:
		return "the minimum size should be %s, but is %s" % [least, box.get_combined_minimum_size()]
	return ""


static func _cards(box: Container, heights: Array, labels: Array) -> Array[Control]:
	var cards: Array[Control] = []
	for index in heights.size():
		var card: Control = Label.new() if index in labels else Control.new()
		card.name = "Card%d" % index
		card.custom_minimum_size = Vector2(40, heights[index])
		if card is Label:
			card.autowrap_mode = TextServer.AUTOWRAP_WORD
			card.text = "a long tale ".repeat(5 + index)
		cards.append(card)
		box.add_child(card)
	cards[3].size_flags_horizontal = Control.SIZE_SHRINK_BEGIN
	cards[4].size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	cards[5].size_flags_horizontal = Control.SIZE_SHRINK_END
	cards[6].scale = Vector2(1.5, 0.5)
	cards[6].rotation = 0.25
	cards[6].pivot_offset = Vector2(20, 10)
	return cards


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
