extends Menu
## The end of the story.

@onready var _tally: Label = %Tally


func _ready() -> void:
	super()
	Events.quest_completed.connect(_on_quest_completed)


func _on_quest_completed() -> void:
	_tally.text = "GOLD %d   SLAIN %d" % [Progress.state.gold, Progress.state.slain]
	Audio.play_music(null)
	Audio.play(&"victory")
	get_tree().paused = true
	open()


func _on_title_pressed() -> void:
	Stage.show_title()
