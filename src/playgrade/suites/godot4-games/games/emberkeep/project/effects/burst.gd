extends CPUParticles2D
## A puff of particles that clears itself away.


func _ready() -> void:
	finished.connect(queue_free)
	emitting = true
