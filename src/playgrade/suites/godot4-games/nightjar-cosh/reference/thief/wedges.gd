class_name Wedges
extends RefCounted
## Which door the thief could wedge or free, and the doing of it.


static func target(thief: Thief) -> Door:
	if not thief.has_free_hands():
		return null
	for piece in thief.heist.pieces:
		if piece is Door and piece.position.distance_to(thief.position) < Thief.ARM:
			if piece.is_wedged or (thief.wedges > 0 and piece.can_be_wedged()):
				return piece
	return null


static func work(thief: Thief) -> void:
	var door := target(thief)
	if door:
		thief.wedges += 1 if door.is_wedged else -1
		door.set_wedged(not door.is_wedged)
		Jukebox.cue("clack", -4.0, 0.7 if door.is_wedged else 0.9)
