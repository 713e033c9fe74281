extends Node3D
## Uses all that varies from run to run on the bare engine, and keeps what it saw.

var dice: Array[int] = []
var times: Array[float] = []
var sounds_ended: Array[int] = []
var contacts: Array[String] = []
var paths: Array[int] = []


func _ready() -> void:
	randomize()
	dice.assign([randi(), RandomNumberGenerator.new().randi(), RandomNumberGenerator.new().randi()])
	for index in 12:
		_drop_ball(index)
	var ground := NavigationMesh.new()
	ground.vertices = [Vector3(-5, 0, -5), Vector3(5, 0, -5), Vector3(5, 0, 5), Vector3(-5, 0, 5)]
	ground.add_polygon([0, 1, 2, 3])
	var region := NavigationRegion3D.new()
	region.navigation_mesh = ground
	add_child(region)


func _physics_process(_delta: float) -> void:
	if times.size() < 200:
		times.append_array([Time.get_ticks_usec(), Time.get_unix_time_from_system()])
		paths.append(NavigationServer3D.map_get_iteration_id(get_world_3d().navigation_map))


## Plays a sound over and over on a muted bus, noting the frame at which it ends.
func listen_to(tone: AudioStream) -> void:
	AudioServer.add_bus()
	AudioServer.set_bus_mute(1, true)
	var player := AudioStreamPlayer.new()
	player.stream = tone
	player.bus = AudioServer.get_bus_name(1)
	player.finished.connect(
		func() -> void:
			sounds_ended.append(Engine.get_process_frames())
			player.play()
	)
	add_child(player)
	player.play()


func _drop_ball(index: int) -> void:
	var ball := RigidBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	ball.name = "Ball%d" % index
	ball.position = Vector3(randf_range(-2, 2), 1 + index % 2, randf_range(-2, 2))
	ball.contact_monitor = true
	ball.max_contacts_reported = 4
	ball.body_entered.connect(func(other: Node) -> void: contacts.append(ball.name + other.name))
	ball.add_child(shape)
	add_child(ball)
