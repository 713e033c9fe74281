class_name Hud
extends Control
## The strip along the top, and the words that appear over the board.

const ALERT_TINTS := [Color("8fd6c0"), Color("f2c45a"), Color("ff6a55")]
const LIT := Color("ffe9a8")
const SHADOW := Color("7f8cc0")
const TOP := 22.0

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
	%Wedges.text = "WEDGES %d" % thief.wedges
	%Disguise.visible = thief.coat.counts()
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
	var lines := PackedStringArray()
	if thief.at_hand:
		lines.append("E: " + thief.at_hand.offer())
	if Cosh.would_fell(thief):
		lines.append("F: KNOCK OUT")
	if thief.coat.donor():
		lines.append("C: TAKE COAT")
	var door := Wedges.target(thief)
	if door:
		lines.append("R: UNWEDGE" if door.is_wedged else "R: WEDGE")
	var prompt: Label = %Prompt
	prompt.visible = not lines.is_empty() and not get_tree().paused
	if prompt.visible:
		prompt.text = "\n".join(lines)
		_hang(prompt, thief.position)


## Over her head, or under her feet where the strip or a Zzz is in the way.
func _hang(label: Label, point: Vector2) -> void:
	label.reset_size()
	var corner := point - Vector2(label.size.x / 2.0, label.size.y + 16.0)
	var is_crowded := corner.y < TOP
	for body in _heist.bodies():
		is_crowded = is_crowded or body.position.distance_to(point) < 50.0
	if is_crowded and point.y + 14.0 + label.size.y < size.y:
		corner.y = point.y + 14.0
	label.position = corner.clamp(Vector2(2, TOP), size - label.size).round()


func _on_said(words: String, seconds: float) -> void:
	%Message.text = words
	_message_left = seconds
