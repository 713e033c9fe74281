extends Menu
## The first screen.

@export var music: AudioStream

@onready var _continue: Button = %Continue
@onready var _page: Control = %Page
@onready var _settings: Menu = %SettingsMenu


func _ready() -> void:
	super()
	_continue.visible = Progress.has_save() or Progress.has_suspension()
	if _continue.visible:
		first = _continue
	Audio.play_music(music)
	open()


func _on_continue_pressed() -> void:
	Stage.carry_on()


func _on_new_game_pressed() -> void:
	Stage.new_game()


func _on_settings_pressed() -> void:
	_page.hide()
	_settings.open()


func _on_settings_closed() -> void:
	_page.show()
	open()


func _on_quit_pressed() -> void:
	get_tree().quit()
