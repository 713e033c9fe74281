extends Area3D
## A can of fuel under a balloon, to be flown through.

const FUEL := 30.0
const BOB := 0.4

var _time := 0.0
var _taken := false

@onready var _mesh: Node3D = $Mesh


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _process(delta: float) -> void:
	_time += delta
	_mesh.position.y = BOB * sin(_time * 2.0)
	_mesh.rotation.y = _time


func _on_body_entered(body: Node3D) -> void:
	var craft := body as Helicopter
	if _taken or craft == null or not craft.piloted:
		return
	_taken = true
	craft.service(FUEL, 0.0)
	Speaker.play("glug")
	hide()
