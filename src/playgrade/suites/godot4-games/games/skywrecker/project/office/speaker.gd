extends Node
## The music, and a rack of voices for sounds that have no player of their own.

const VOICES := 8
## A collapse asks for one sound many times over; it is played no oftener than this, in frames.
const SPACING := 5

var _rack: Array[AudioStreamPlayer] = []
var _next := 0
var _last_played := {}


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	var music := _voice("Music")
	music.stream = preload("res://sound/theme.wav")
	music.volume_db = -7.0
	music.play()
	for index in VOICES:
		_rack.append(_voice("Effects"))
	get_tree().node_added.connect(_on_node_added)


func play(sound: String, volume_db := 0.0) -> void:
	var now := Engine.get_physics_frames()
	if now - _last_played.get(sound, -SPACING) < SPACING:
		return
	_last_played[sound] = now
	var voice := _rack[_next]
	_next = (_next + 1) % VOICES
	voice.stream = load("res://sound/%s.wav" % sound)
	voice.volume_db = volume_db
	voice.play()


func _voice(bus: String) -> AudioStreamPlayer:
	var voice := AudioStreamPlayer.new()
	voice.bus = bus
	add_child(voice)
	return voice


func _on_node_added(node: Node) -> void:
	if node is BaseButton:
		node.pressed.connect(play.bind("click", -6.0))
