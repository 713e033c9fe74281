extends CenterContainer
## The pedlar's wares. The game waits meanwhile.

const GREETING := "WHAT WILL IT BE?"

@onready var _shelf: VBoxContainer = %Shelf
@onready var _leave: Button = %Leave
@onready var _patter: Label = %Patter


func _ready() -> void:
	Events.trade_started.connect(_on_trade_started)
	_wire(_leave, "MIND HOW YOU GO.")


func _input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"leave"):
		get_viewport().set_input_as_handled()
		_close()


func _on_trade_started(wares: Array[Ware]) -> void:
	_stock(wares)
	get_tree().paused = true
	show()
	var first: Button = _leave if wares.is_empty() else _shelf.get_child(0)
	first.grab_focus()
	_patter.text = GREETING


## The buttons last for the whole visit, so that a purchase does not lose the focus.
func _stock(wares: Array[Ware]) -> void:
	for button in _shelf.get_children():
		_shelf.remove_child(button)
		button.queue_free()
	for ware in wares:
		var button := Button.new()
		button.name = ware.title.capitalize()
		button.text = _label(ware)
		button.pressed.connect(_buy.bind(ware, button))
		_wire(button, ware.patter)
		_shelf.add_child(button)


func _wire(button: Button, patter: String) -> void:
	button.focus_entered.connect(_patter.set_text.bind(patter))
	button.focus_exited.connect(_on_focus_moved)
	button.gui_input.connect(_on_button_input.bind(button))


func _label(ware: Ware) -> String:
	return "%s %s" % [ware.title, "SOLD" if Progress.owns(ware.id) else str(ware.price)]


func _buy(ware: Ware, button: Button) -> void:
	if Progress.owns(ware.id):
		_refuse("YOU HAVE THAT ALREADY.")
	elif not ware.lasting and Progress.state.health >= Progress.state.max_health:
		_refuse("YOU LOOK WELL ENOUGH.")
	elif not Progress.spend_gold(ware.price):
		_refuse("NOT ENOUGH GOLD.")
	else:
		if ware.lasting:
			Progress.acquire(ware.id)
		else:
			Events.tonic_drunk.emit()
		button.text = _label(ware)
		_patter.text = ware.patter
		Audio.play(&"coin")


func _refuse(reason: String) -> void:
	_patter.text = reason
	Audio.play(&"denied")


func _close() -> void:
	hide()
	get_tree().paused = false


## Only a mouse that moves takes the focus, not one that was left lying over the shelf.
func _on_button_input(event: InputEvent, button: Button) -> void:
	if event is InputEventMouseMotion:
		button.grab_focus()


func _on_focus_moved() -> void:
	if is_visible_in_tree():
		Audio.play(&"tick")
