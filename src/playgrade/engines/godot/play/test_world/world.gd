extends Node3D
## The world that docs/probe-protocol.md asks of every back end.

const SPEED := 3.0

var beeps := 0
var starts := 0
var looked := Vector2.ZERO
var typed := ""


func _ready() -> void:
	starts = FileAccess.get_file_as_bytes("user://starts").size() + 1
	FileAccess.open("user://starts", FileAccess.WRITE).store_string("x".repeat(starts))
	var tone := AudioStreamWAV.new()
	var samples := PackedByteArray()
	for index in 11025:
		samples.append(64 if index % 100 < 50 else 192)
	tone.data = samples
	$Speaker.stream = tone
	$Chaos.listen_to(tone)


func _physics_process(_delta: float) -> void:
	$Player.velocity.x = SPEED * Input.get_action_strength("advance")
	$Player.move_and_slide()
	$Panel/Status.text = "Beeps: %d Starts: %d" % [beeps, starts]


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		looked += event.relative
	elif event is InputEventKey and event.pressed:
		typed += char(event.unicode) if event.unicode else ""
		match event.keycode:
			KEY_F1:
				get_node_or_null("Nobody").queue_free()
			KEY_F2:
				get_tree().quit()


func _beep() -> void:
	beeps += 1
	$Speaker.play()
