class_name Page
extends Control
## A card of rows and buttons. It knows nothing of what comes after it.

signal asked(move: StringName, argument: Variant)

const GOOD := Color("7be0a0")
const BAD := Color("ff8a80")
const ACCENT := Color("ffb457")

## What the shell wants shown.
var facts := {}

@onready var heading: Label = %Heading
@onready var caption: Label = %Caption
@onready var rows: VBoxContainer = %Rows
@onready var buttons: BoxContainer = %Buttons


func _ready() -> void:
	_fill()
	for button: Button in buttons.get_children():
		if not button.disabled:
			button.grab_focus()
			break


func add_button(words: String, move: StringName, argument: Variant = null) -> Button:
	var button := Button.new()
	button.text = words
	button.pressed.connect(_on_pressed.bind(move, argument))
	buttons.add_child(button)
	return button


func add_row(left: String, right: String, colour := Color.WHITE) -> void:
	var row := HBoxContainer.new()
	var first := _label(left, colour)
	first.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	row.add_child(first)
	row.add_child(_label(right, colour))
	rows.add_child(row)


func add_line(words: String, colour := Color.WHITE) -> void:
	var line := _label(words, colour)
	line.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	rows.add_child(line)


func _label(words: String, colour: Color) -> Label:
	var label := Label.new()
	label.text = words
	label.modulate = colour
	return label


func _on_pressed(move: StringName, argument: Variant) -> void:
	if not get_tree().paused:
		Tannoy.play("click")
	asked.emit(move, argument)


func _fill() -> void:
	pass
