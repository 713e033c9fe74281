extends Area3D
## Live wires between two pylons.

const SHOCK := 25.0
const SHOCK_EVERY := 1.0

var _caught: Helicopter
var _shocks_in := 0.0

@onready var _sparks: CPUParticles3D = $Sparks


func _ready() -> void:
	body_entered.connect(_on_body_entered)
	body_exited.connect(_on_body_exited)


func _physics_process(delta: float) -> void:
	if _caught == null:
		return
	if _shocks_in <= 0.0:
		_shocks_in += SHOCK_EVERY
		_shock(_caught)
	_shocks_in -= delta


func _on_body_entered(body: Node3D) -> void:
	if body is Helicopter:
		_caught = body
		_shocks_in = SHOCK_EVERY
		_shock(body)


func _on_body_exited(body: Node3D) -> void:
	if body == _caught:
		_caught = null


func _shock(craft: Helicopter) -> void:
	var before := craft.hull
	craft.suffer(SHOCK)
	if craft.hull < before:
		Speaker.play("zap")
		_sparks.global_position = craft.global_position + Vector3.UP
		_sparks.restart()
