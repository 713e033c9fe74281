class_name Hud
extends Control
## The strip along the top, and the words that appear over the board.

const ALERT_TINTS := [Color("8fd6c0"), Color("f2c45a"), Color("ff6a55")]
const LIT := Color("ffe9a8")
const SHADOW := Color("7f8cc0")
const KEYS := {"use": "E", "cosh": "F", "wedge": "R", "coat": "C"}
## Where prompts may go: under the strip, and over the message.
const BOARD := Rect2(2, 22, 636, 318)

var _heist: Heist
var _message_left := 0.0

@onready var _prompts := {
	"use": %Prompt, "cosh": %CoshPrompt, "wedge": %WedgePrompt, "coat": %CoatPrompt,
}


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
	%Wedges.text = "WEDGES %d" % thief.wedges
	%Disguise.visible = thief.is_disguised()
	%Keys.text = "KEYS %d" % thief.keys
	%Takings.text = "£%d" % _heist.tally.takings
	%Clock.text = Tally.clock(_heist.tally.seconds)
	%Edges.visible = _heist.alert == Heist.Alert.HUNTED
	_show_prompts(thief)
	if not get_tree().paused:
		_message_left -= delta
	%Message.visible = _message_left > 0.0 and not get_tree().paused


func follow(heist: Heist) -> void:
	_heist = heist
	_message_left = 0.0
	visible = heist != null
	if heist:
		heist.said.connect(_on_said)


## One line for each key that would do something, in a stack by the thief.
func _show_prompts(thief: Thief) -> void:
	var offers := thief.offers()
	var shown: Array[Label] = []
	var extent := Vector2.ZERO
	for action: String in _prompts:
		var label: Label = _prompts[action]
		label.visible = offers[action] != "" and not get_tree().paused
		if label.visible:
			label.text = "%s: %s" % [KEYS[action], offers[action]]
			label.reset_size()
			extent = Vector2(maxf(extent.x, label.size.x), extent.y + label.size.y)
			shown.append(label)
	if shown.is_empty():
		return
	var corner := _find_room(extent, thief.position)
	for label in shown:
		label.position = corner + Vector2(floorf((extent.x - label.size.x) / 2.0), 0.0)
		corner.y += label.size.y


## Over her head if it can be, but on the board and hiding neither her nor a Zzz.
func _find_room(extent: Vector2, at: Vector2) -> Vector2:
	var taken: Array[Rect2] = [Rect2(at - Vector2(8, 8), Vector2(16, 16))]
	for guard in _heist.guards:
		if guard.is_body():
			taken.append(guard.get_node("Snore").get_global_rect())
	var corner := Vector2.ZERO
	for drop: float in [-16.0 - extent.y, -32.0 - extent.y, 14.0, 30.0, -48.0 - extent.y]:
		corner = at + Vector2(-extent.x / 2.0, drop)
		corner = corner.clamp(BOARD.position, BOARD.end - extent).round()
		var box := Rect2(corner, extent)
		if not taken.any(func(other: Rect2) -> bool: return box.intersects(other)):
			break
	return corner


func _on_said(words: String, seconds: float) -> void:
	%Message.text = words
	_message_left = seconds
