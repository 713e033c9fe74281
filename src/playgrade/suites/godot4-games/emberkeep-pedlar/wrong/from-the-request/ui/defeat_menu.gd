extends Menu
## Offers the last save to a player who has fallen.

const DELAY := 0.9

var _wait: Tween


func _ready() -> void:
	super()
	Events.player_died.connect(_on_player_died)
	Events.time_jumped.connect(_call_off)


func _on_player_died() -> void:
	Audio.play_music(null)
	Audio.play(&"defeat")
	_wait = create_tween()
	_wait.tween_callback(_stop_game).set_delay(DELAY)


func _call_off() -> void:
	if _wait:
		_wait.kill()


func _stop_game() -> void:
	get_tree().paused = true
	open()


func _on_retry_pressed() -> void:
	Stage.resume()


func _on_title_pressed() -> void:
	Stage.show_title()
