extends Menu
## Lists the chambers with the best time and the sparks found in each.

@export var button_paths: Array[NodePath] = []
@export var record_paths: Array[NodePath] = []


func _ready() -> void:
	super()
	for index in button_paths.size():
		var button: Button = get_node(button_paths[index])
		button.text = GameManager.chamber_name(index)
		button.pressed.connect(GameManager.start_chamber.bind(index))


func _refresh() -> void:
	for index in button_paths.size():
		var button: Button = get_node(button_paths[index])
		var record: Label = get_node(record_paths[index])
		button.disabled = not GameManager.is_unlocked(index)
		record.text = _describe(index)


func _describe(index: int) -> String:
	if not GameManager.is_unlocked(index):
		return "Sealed"
	if not GameManager.best_times.has(index):
		return "Open"
	var time := GameManager.format_time(GameManager.best_times[index])
	var sparks: int = GameManager.best_sparks[index]
	return "%s    %d of %d sparks" % [time, sparks, GameManager.SPARKS_PER_CHAMBER]
