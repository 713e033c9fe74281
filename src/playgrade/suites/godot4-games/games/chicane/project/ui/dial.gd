class_name Dial
extends Control
## The speedometer's row of bars.

const BARS := 14
const LIT := Color(1.0, 0.8, 0.2)
const BOOSTED := Color(0.3, 0.85, 1.0)
const UNLIT := Color(0.06, 0.07, 0.16, 0.6)

var _lit_bars := 0
var _colour := LIT


func _draw() -> void:
	var pitch := size.x / BARS
	for bar in BARS:
		var tall := size.y * lerpf(0.3, 1.0, float(bar) / BARS)
		var area := Rect2(bar * pitch, size.y - tall, pitch - 2.0, tall)
		draw_rect(area, _colour if bar < _lit_bars else UNLIT)


func point(share: float, is_boosting: bool) -> void:
	var bars := roundi(share * BARS)
	var colour := BOOSTED if is_boosting else LIT
	if bars != _lit_bars or colour != _colour:
		_lit_bars = bars
		_colour = colour
		queue_redraw()
