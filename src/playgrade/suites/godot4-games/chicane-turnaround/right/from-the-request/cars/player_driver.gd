class_name PlayerDriver
extends Driver
## The keyboard and the gamepad.

## Keys are all or nothing, so the wheel takes a moment to turn.
const WHEEL_SPEED := 9.0


func drive(field: Array[Car], delta: float) -> void:
	if car.timing.has_finished:
		super(field, delta)
		return
	var wheel := Input.get_axis("steer_left", "steer_right")
	car.controls.steer = move_toward(car.controls.steer, wheel, WHEEL_SPEED * delta)
	car.controls.throttle = Input.get_action_strength("accelerate")
	car.controls.brake = Input.get_action_strength("brake")
	car.controls.drift = Input.is_action_pressed("drift")
	if Input.is_action_just_pressed("rescue") and car.ghost_left <= 0.0:
		car.rescue()


func is_at_the_wheel() -> bool:
	return car.timing.has_finished and super()
