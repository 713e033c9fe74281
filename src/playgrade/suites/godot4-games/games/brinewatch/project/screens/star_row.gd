extends HBoxContainer
## Three stars, some of them lit.

const UNLIT := Color(0.2, 0.27, 0.4)

var count := 0:
	set(value):
		count = value
		for star: TextureRect in get_children():
			star.modulate = Color.WHITE if star.get_index() < count else UNLIT
