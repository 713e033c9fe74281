extends CenterContainer
## The pedlar's wares. The game waits meanwhile.

const FULL_HEALTH := 8

var _wares: Array[Ware] = []
var _markup := 1.0

@onready var _shelf: VBoxContainer = %Shelf
@onready var _patter: Label = %Patter


func _ready() -> void:
	Events.trade_started.connect(_on_trade_started)


func _on_trade_started(wares: Array[Ware], markup: float) -> void:
	_wares = wares
	_markup = markup
	_patter.text = "WHAT WILL IT BE?"
	_stock()
	get_tree().paused = true
	show()


func _stock() -> void:
	for button in _shelf.get_children():
		button.queue_free()
	for ware in _wares:
		var button := Button.new()
		button.text = "%s %s" % [ware.title, "SOLD" if Kit.owns(ware.id) else str(_price(ware))]
		button.pressed.connect(_buy.bind(ware))
		button.mouse_entered.connect(_patter.set_text.bind(ware.patter))
		_shelf.add_child(button)


func _price(ware: Ware) -> int:
	return roundi(ware.price * _markup)


func _buy(ware: Ware) -> void:
	if Progress.state.gold <= _price(ware):
		Audio.play(&"denied")
		return
	Progress.state.gold -= _price(ware)
	if ware.lasting:
		Kit.add(ware.id)
	else:
		Events.health_changed.emit(FULL_HEALTH, Progress.state.max_health)
	Audio.play(&"coin")
	_stock()


func _close() -> void:
	hide()
	get_tree().paused = false
