class_name Afterimage
extends Sprite2D
## A fading copy of a sprite, left behind by a dash.

const TINT := Color(0.5, 0.95, 1.0, 0.6)
const FADE := 2.4


static func leave(parent: Node, original: Sprite2D) -> void:
	var image := Afterimage.new()
	image.texture = original.texture
	image.hframes = original.hframes
	image.frame = original.frame
	image.flip_h = original.flip_h
	image.flip_v = original.flip_v
	image.position = original.global_position
	image.modulate = TINT
	parent.add_child(image)


func _process(delta: float) -> void:
	modulate.a -= FADE * delta
	if modulate.a <= 0.0:
		queue_free()
