extends Node3D
## Sums of money that float up from where they were earned.

const RISE := 4.0
const LIFE := 1.1


func issue(place: Vector3, amount: int) -> void:
	var ticket := Label3D.new()
	ticket.text = "+%d" % amount
	ticket.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	ticket.no_depth_test = true
	ticket.pixel_size = 0.035
	ticket.modulate = Color(1.0, 0.85, 0.3)
	ticket.position = place
	add_child(ticket)
	var tween := ticket.create_tween()
	tween.tween_property(ticket, "position:y", place.y + RISE, LIFE).set_trans(Tween.TRANS_SINE)
	tween.tween_callback(ticket.queue_free)
