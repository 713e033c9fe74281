extends RefCounted


func play(target: Node2D, steps: Array, loops: int) -> Tween:
	var tween := target.create_tween().set_loops(loops)
	for step: Dictionary in steps:
		var delay: float = step.get("delay", 0.0)
		var span := {}
		if step.get("with_previous", false):
			tween.parallel()
		# A relative property tweener would fix its goal before its delay, not after.
		tween.tween_callback(_begin.bind(target, step, span)).set_delay(delay)
		(
			tween
			. parallel()
			. tween_method(_move.bind(target, step, span), 0.0, 1.0, step.time)
			. set_delay(delay)
		)
	return tween


func _begin(target: Node2D, step: Dictionary, span: Dictionary) -> void:
	if span:
		return
	span.from = target.get_indexed(step.property)
	if step.has("by"):
		span.by = step.by
	elif step.property == "rotation":
		span.by = angle_difference(span.from, step.to)
	else:
		span.by = step.to - span.from


func _move(part: float, target: Node2D, step: Dictionary, span: Dictionary) -> void:
	target.set_indexed(step.property, span.from + span.by * part)
