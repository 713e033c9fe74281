extends RefCounted


static func play(target: Node2D, steps: Array, loops: int) -> Tween:
	var changes := []
	var start := 0.0
	var end := 0.0
	for step: Dictionary in range(loops).reduce(func(all, _loop): return all + steps, []):
		if not step.get("with_previous", false):
			start = end
		var change := step.duplicate()
		change.begin = start + step.get("delay", 0)
		end = maxf(end, change.begin + step.time)
		changes.append(change)
	var tween := target.create_tween()
	tween.tween_method(_seek.bind(target, changes), 0.0, end, end)
	return tween


static func _seek(now: float, target: Node2D, changes: Array) -> void:
	for change: Dictionary in changes.duplicate():
		if now < change.begin:
			continue
		if not change.has("from"):
			change.from = target.get_indexed(change.property)
			if change.has("to"):
				change.by = change.to - change.from
				if change.property == "rotation":
					change.by = wrapf(change.by, -PI, PI)
		var part := minf((now - change.begin) / change.time, 1.0) if change.time > 0 else 1.0
		target.set_indexed(change.property, change.from + change.by * part)
		if part == 1.0:
			changes.erase(change)
