extends Panel
## The strip under the field: gold, lives, waves and speed.

signal menu_requested

@onready var _battle: Battle = owner


func _ready() -> void:
	await _battle.ready
	%Send.pressed.connect(_battle.orders.send_wave)
	%Speed.pressed.connect(_battle.orders.change_speed)
	$Menu.pressed.connect(menu_requested.emit)
	_process(0.0)


func _process(_delta: float) -> void:
	var tide := _battle.tide
	%Gold.text = "Gold %d" % _battle.ledger.gold
	%Lives.text = "Lives %d" % _battle.ledger.lives
	%Wave.text = "Wave %d / %d" % [tide.sent, tide.waves.size()]
	%Speed.text = "Speed x%d" % _battle.speed
	%Send.disabled = not _battle.is_live() or not tide.can_send()
	%Send.text = "Send wave +%d" % tide.bonus() if tide.bonus() > 0 else "Send wave"
	var wave := tide.upcoming()
	%Next.text = "Next: %s" % wave.summary() if wave else "This is the last wave"
