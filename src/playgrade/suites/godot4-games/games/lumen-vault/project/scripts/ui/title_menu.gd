extends Menu
## The first page.

@export var play_path: NodePath

@onready var _play: Button = get_node(play_path)


func _refresh() -> void:
	_play.text = "Continue" if GameManager.has_progress() else "Begin"


func _on_play_pressed() -> void:
	GameManager.continue_game()


func _on_chambers_pressed() -> void:
	page_requested.emit(&"chambers")


func _on_quit_pressed() -> void:
	get_tree().quit()
