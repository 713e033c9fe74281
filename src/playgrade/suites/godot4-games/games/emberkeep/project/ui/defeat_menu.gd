extends Menu
## Offers the last save to a player who has fallen.

const DELAY := 0.9


func _ready() -> void:
	super()
	Events.player_died.connect(_on_player_died)


func _on_player_died() -> void:
	Audio.play_music(null)
	Audio.play(&"defeat")
	create_tween().tween_callback(_stop_game).set_delay(DELAY)


func _stop_game() -> void:
	get_tree().paused = true
	open()


func _on_retry_pressed() -> void:
	Stage.resume()


func _on_title_pressed() -> void:
	Stage.show_title()
