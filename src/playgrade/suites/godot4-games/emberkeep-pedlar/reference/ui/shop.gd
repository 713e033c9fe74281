extends CenterContainer
## The pedlar's wares. The game waits meanwhile.

@onready var _shelf: VBoxContainer = %Shelf
@onready var _patter: Label = %Patter


func _ready() -> void:
	Events.trade_started.connect(_on_trade_started)


func _input(event: InputEvent) -> void:
	var is_back := event is InputEventJoypadButton and event.is_action_pressed(&"dash")
	if visible and (is_back or event.is_action_pressed(&"pause")):
		get_viewport().set_input_as_handled()
		_close()


func _on_trade_started(wares: Array[Ware]) -> void:
	for button in _shelf.get_children():
		button.free()
	for ware in wares:
		var button := Button.new()
		button.text = _tag(ware)
		button.pressed.connect(_buy.bind(ware, button))
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(_patter.set_text.bind(ware.patter))
		_shelf.add_child(button)
	get_tree().paused = true
	show()
	_shelf.get_child(0).grab_focus()


func _tag(ware: Ware) -> String:
	return "%s %s" % [ware.title, "SOLD" if Progress.owns(ware.id) else str(ware.price)]


func _is_wanted(ware: Ware) -> bool:
	if ware.lasting:
		return not Progress.owns(ware.id)
	return Progress.state.health < Progress.state.max_health


func _buy(ware: Ware, button: Button) -> void:
	if Progress.state.gold < ware.price or not _is_wanted(ware):
		Audio.play(&"denied")
		return
	Progress.buy(ware)
	Audio.play(&"coin")
	button.text = _tag(ware)


func _close() -> void:
	hide()
	get_tree().paused = false
