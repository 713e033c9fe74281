class_name Echo
extends Node2D
## A pale copy of Wren that goes through her undone seconds. Only its sword touches anything.

## Her footprints, one for each physics frame.
var _trail := []
var _step := 0

@onready var _sprite: Sprite2D = $Sprite
@onready var _sword: Sword = $Sword


func _physics_process(_delta: float) -> void:
	_step += 1
	_tread(_trail[_step - 1], _trail[_step])
	if _step == _trail.size() - 1:
		queue_free()


## Sets out along a trail from where the player, who may be in mid-swing, now stands.
func follow(trail: Array, player: Player) -> void:
	_trail = trail
	_tread(trail[0], trail[0])
	_sword.hitbox.take_over(player.sword.hitbox)


func _tread(from: Dictionary, to: Dictionary) -> void:
	position = to["at"]
	_sprite.frame = to["frame"]
	_sprite.rotation = to["tilt"]
	_sword.mimic(from["sword"], to["sword"])
