extends Menu
## The pedlar's wares. The game waits meanwhile.

const GREETING := "WHAT WILL IT BE?"

var _wares: Array[Ware] = []

@onready var _shelf: VBoxContainer = %Shelf
@onready var _leave: Button = %Leave
@onready var _patter: Label = %Patter


func _ready() -> void:
	super()
	Events.trade_started.connect(_on_trade_started)
	Events.player_died.connect(_close)
	_leave.focus_entered.connect(_patter.set_text.bind(GREETING))


func _input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"leave"):
		get_viewport().set_input_as_handled()
		_close()


func _on_trade_started(wares: Array[Ware]) -> void:
	if wares != _wares:
		_stock(wares)
	_label_wares()
	get_tree().paused = true
	open()


func _stock(wares: Array[Ware]) -> void:
	_wares = wares
	for button in _shelf.get_children():
		button.free()
	for ware in wares:
		var button := Button.new()
		button.name = ware.title.capitalize()
		button.pressed.connect(_buy.bind(ware))
		button.focus_entered.connect(_patter.set_text.bind(ware.patter))
		_adopt(button)
		_shelf.add_child(button)
	first = _leave if wares.is_empty() else _shelf.get_child(0)


func _label_wares() -> void:
	for index in _wares.size():
		var ware := _wares[index]
		var button: Button = _shelf.get_child(index)
		button.text = "%s %s" % [ware.title, "SOLD" if Progress.owns(ware.id) else str(ware.price)]


func _buy(ware: Ware) -> void:
	if Progress.owns(ware.id):
		_refuse("YOU HAVE ONE ALREADY.")
	elif not ware.lasting and _is_unhurt():
		_refuse("YOU ARE NOT HURT.")
	elif not Progress.buy(ware):
		_refuse("YOU CANNOT AFFORD IT.")
	else:
		if not ware.lasting:
			Events.tonic_drunk.emit()
		_patter.text = ware.patter
		Audio.play(&"coin")
		_label_wares()


func _is_unhurt() -> bool:
	return (get_tree().get_first_node_in_group(&"player") as Player).health.is_full()


func _refuse(reason: String) -> void:
	_patter.text = reason
	Audio.play(&"denied")


func _close() -> void:
	if visible and not Stage.leaving:
		hide()
		get_tree().paused = false
