extends Menu
## Follows a chamber: cleared, failed, or the end of the game.

@export var heading_path: NodePath
@export var details_path: NodePath
@export var next_path: NodePath
@export var retry_path: NodePath
@export var leave_path: NodePath

@onready var _heading: Label = get_node(heading_path)
@onready var _details: Label = get_node(details_path)
@onready var _next: Button = get_node(next_path)
@onready var _retry: Button = get_node(retry_path)
@onready var _leave: Button = get_node(leave_path)


func _refresh() -> void:
	var state := GameManager.state
	_next.visible = state == GameManager.State.CLEARED
	_retry.visible = state != GameManager.State.ENDING
	match state:
		GameManager.State.CLEARED:
			_heading.text = "Chamber cleared"
			_details.text = _describe_run()
		GameManager.State.FAILED:
			_heading.text = "Your light is out"
			_details.text = "The vault keeps what it takes."
		GameManager.State.ENDING:
			_heading.text = "The vault is alight"
			_details.text = _describe_game()


func _first_focus() -> Control:
	if _next.visible:
		return _next
	return _retry if _retry.visible else _leave


func _describe_run() -> String:
	var result := GameManager.last_result
	var time := GameManager.format_time(result.seconds)
	if result.record:
		time += ", your best"
	return "Time %s\n%d of %d sparks" % [time, result.sparks, GameManager.SPARKS_PER_CHAMBER]


func _describe_game() -> String:
	var time := GameManager.format_time(GameManager.total_time())
	var most := GameManager.SPARKS_PER_CHAMBER * GameManager.CHAMBERS.size()
	return "Best times together %s\n%d of %d sparks" % [time, GameManager.total_sparks(), most]


func _on_next_pressed() -> void:
	GameManager.next_chamber()
