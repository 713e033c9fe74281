extends Menu
## Shown over a chamber while it stands still.

@export var caption_path: NodePath

@onready var _caption: Label = get_node(caption_path)


func _refresh() -> void:
	_caption.text = GameManager.chamber_name(GameManager.chamber)


func _on_resume_pressed() -> void:
	GameManager.set_paused(false)
