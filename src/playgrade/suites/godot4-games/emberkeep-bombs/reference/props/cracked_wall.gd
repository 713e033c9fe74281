extends Barrier
## Masonry that only a blast can bring down. What lies behind it is veiled until then.

## Drawn over the hidden room.
@export var veil: CanvasItem

@onready var _hurtbox: Hurtbox = $Hurtbox
@onready var _debris: Spawner = $Debris


func _on_struck(_attack: Attack, _from: Vector2) -> void:
	_memory.record()
	_debris.spawn()
	Audio.play(&"crumble")
	Events.notice_posted.emit("THE WALL GIVES WAY")
	_give_way()


func _give_way() -> void:
	super()
	_hurtbox.evading = true
	veil.hide()
