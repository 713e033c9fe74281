extends HBoxContainer
## The HUD's count of bombs.

var _number := RichTextLabel.new()


func _ready() -> void:
	var icon := ColorRect.new()
	icon.color = Color("8a5a36")
	icon.custom_minimum_size = Vector2(20, 18)
	add_child(icon)
	_number.custom_minimum_size = Vector2(120, 22)
	_number.bbcode_enabled = true
	add_child(_number)


func _process(_delta: float) -> void:
	visible = Progress.state.powder >= 0
	_number.text = "BOMBS [color=yellow]%d[/color]" % Powder.held()
