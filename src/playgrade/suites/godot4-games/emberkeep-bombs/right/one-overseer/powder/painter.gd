extends Node2D
## Draws the kegs, lit or not, and their flashes.


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	for cache: Dictionary in Powder.caches:
		for index: int in cache.count:
			_keg(cache.at + [Vector2.ZERO, Vector2(-5, 2), Vector2(5, 2)][index])
	for charge: Dictionary in Powder.charges:
		_keg(charge.at)
		if int(charge.left * 8.0) % 2 == 0:
			draw_circle(charge.at + Vector2(0, -7), 2.0, Color.YELLOW)
	for flash: Dictionary in Powder.flashes:
		var radius := minf(16.0 + flash.age * 300.0, 38.0)
		draw_circle(flash.at, radius, Color(0.75, 0.9, 1.0, 0.85 - flash.age * 1.5))


func _keg(at: Vector2) -> void:
	draw_rect(Rect2(at - Vector2(4, 5), Vector2(8, 9)), Color("8a5a36"))
	draw_rect(Rect2(at - Vector2(4, 2), Vector2(8, 2)), Color("14101c"))
