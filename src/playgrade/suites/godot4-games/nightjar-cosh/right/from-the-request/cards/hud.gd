class_name Hud
extends Control
## The strip along the top, and the words that appear over the board.

const ALERT_TINTS := [Color("8fd6c0"), Color("f2c45a"), Color("ff6a55")]
const LIT := Color("ffe9a8")
const SHADOW := Color("7f8cc0")
## How far below her a prompt may hang, best first.
const PERCHES := [-30.0, 12.0, -46.0, 28.0]

var _heist: Heist
var _message_left := 0.0


func _process(delta: float) -> void:
	if not _heist:
		return
	var thief := _heist.thief
	%Goal.text = "GET OUT" if thief.has_prize else "STEAL " + Jobs.ALL[_heist.job].prize
	%Light.text = "LIT" if thief.is_lit else "IN SHADOW"
	%Light.modulate = LIT if thief.is_lit else SHADOW
	%Gem.modulate = %Light.modulate
	%Alert.text = Heist.Alert.keys()[_heist.alert]
	%Alert.modulate = ALERT_TINTS[_heist.alert]
	%Pebbles.text = "PEBBLES %d" % thief.pebbles
	%Keys.text = "KEYS %d" % thief.keys
	%Takings.text = "£%d" % _heist.tally.takings
	%Clock.text = Tally.clock(_heist.tally.seconds)
	%Edges.visible = _heist.alert == Heist.Alert.HUNTED
	_show_prompt(thief)
	_message_left -= delta
	%Message.visible = _message_left > 0.0 and not get_tree().paused


func follow(heist: Heist) -> void:
	_heist = heist
	_message_left = 0.0
	visible = heist != null
	if heist:
		heist.said.connect(_on_said)


func _show_prompt(thief: Thief) -> void:
	var taken: Array[Rect2] = []
	for body in _heist.bodies():
		taken.append(body.snore.get_global_rect().grow(-2.0))
	var prompt: Label = %Prompt
	prompt.visible = thief.at_hand != null and not get_tree().paused
	if prompt.visible:
		prompt.text = "E: " + thief.at_hand.offer()
		_perch(prompt, thief.position, taken)
		taken.append(prompt.get_rect())
	var cosh: Label = %CoshPrompt
	cosh.visible = thief.quarry != null and thief.quarry.can_be_felled() and not get_tree().paused
	if cosh.visible:
		_perch(cosh, thief.position, taken)


## Hangs a label by that point, clear of other words if it can.
func _perch(label: Label, point: Vector2, taken: Array[Rect2]) -> void:
	for drop: float in PERCHES:
		_hang(label, point + Vector2(0, drop))
		var box := label.get_rect()
		if not taken.any(func(other: Rect2) -> bool: return other.intersects(box)):
			return


func _hang(label: Label, point: Vector2) -> void:
	label.reset_size()
	var corner := point - Vector2(label.size.x / 2.0, 0.0)
	label.position = corner.clamp(Vector2(2, 22), size - label.size).round()


func _on_said(words: String, seconds: float) -> void:
	%Message.text = words
	_message_left = seconds
