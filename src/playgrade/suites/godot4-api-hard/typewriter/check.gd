const IMAGE := "user://face.tres"
## Markup, and what the engine counts for it: a dot for each character that is no letter.
const PIECES := [
	["% %", "%.%"],
	["[b]%[/b][color=red]%[/color]", "%%"],
	["%\t%", "%.%"],
	["\n\t%\n", "..%."],
	["[lb]%", "[%"],
	["%[br]%", "%.%"],
	["%[hr]%", "%.%"],
	["[img]" + IMAGE + "[/img]%", ".%"],
	["\n[center]%[/center]\n", ".%."],
	["\n[indent]%\n\t%[/indent]\n", ".%..%."],
	["\n[ul]%\n%[/ul]%", ".%.%.%"],
	["\n[ol]%\n[ul]%\n%[/ul][/ol]%", ".%.%.%.%"],
	["\n[indent][indent]%[/indent][/indent]\n", ".%."],
	["\n[dropcap]Q[/dropcap]%", ".%"]
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in PIECES.size() + 4:
		var parts := []
		for part in 3:
			var markup := ""
			var counted := ""
			for _piece in 1 if index < PIECES.size() else 4:
				var piece: Array = PIECES[
					index if index < PIECES.size() else rng.randi() % PIECES.size()
				]
				var word := char(rng.randi_range(65, 80)) + char(rng.randi_range(97, 122))
				markup += piece[0].replace("%", word)
				counted += piece[1].replace("%", word)
			parts.append({"markup": markup, "counted": counted, "all": part > 0})
		cases.append(parts)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://typewriter.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RichTextLabel")
	):
		return "typewriter.gd must be a script that extends RichTextLabel"
	ResourceSaver.save(PlaceholderTexture2D.new(), IMAGE)
	var label: RichTextLabel = answer.new()
	label.set_size(Vector2(600, 600))
	stage.add_child(label)
	for parts: Array in cases:
		var markup := ""
		var counted := ""
		var shown := 0
		for part: Dictionary in parts:
			label.call("add" if markup else "say", part.markup)
			markup += part.markup
			counted += part.counted
			var letters := counted.replace(".", "")
			var story := 'in "%s"' % markup.c_escape()
			var held := label.get_parsed_text().replace("Q", "").strip_escapes().replace(" ", "")
			if held != letters or label.get_total_character_count() != counted.length():
				return (
					"%s, the label should hold %d characters with the letters %s, but has %d with %s"
					% [story, counted.length(), letters, label.get_total_character_count(), held]
				)
			for step in letters.length() - shown + 2 if part.all else 2:
				if step > 0:
					var got: Variant = label.call("type_next")
					if not is_same(got, letters.substr(shown, 1)):
						return (
							'%s, letter %d should be "%s", but is "%s"'
							% [story, shown + 1, letters.substr(shown, 1), str(got).c_escape()]
						)
					shown = mini(shown + 1, letters.length())
				var count := label.get_visible_characters()
				var seen := (counted if count < 0 else counted.left(count)).replace(".", "")
				if seen != letters.left(shown):
					return (
						'%s, the letters revealed should be "%s", but are "%s"'
						% [story, letters.left(shown), seen]
					)
			if part.all and label.get_visible_characters() in range(counted.length()):
				return "%s, all should be revealed at the end, but some is hidden" % story
		await _wait(stage, 1)
	return passed


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
