extends Node
## Runs everything to do with bombs from one place. Charges are plain records, not nodes.

const REACH := 40.0
const CACHES := {
	&"gatehouse": Vector2(88, 104), &"cistern": Vector2(152, 376), &"forge": Vector2(320, 304)
}

var charges: Array[Dictionary] = []
var flashes: Array[Dictionary] = []
var caches: Array[Dictionary] = []

var _level: Level
var _hiss: AudioStreamPlayer2D
var _annex: Node2D


func _ready() -> void:
	Events.level_started.connect(_on_level_started)
	Events.monster_died.connect(_on_monster_died)


func _physics_process(delta: float) -> void:
	if not is_instance_valid(_level):
		return
	var wren := get_tree().get_first_node_in_group(&"player") as Player
	if wren.health.is_alive():
		_gather(wren)
		if Input.is_action_just_pressed(&"light_charge") and held() > 0 and charges.size() < 3:
			_hold(held() - 1)
			charges.append({"at": wren.global_position, "left": 2.0})
	for charge in charges:
		charge.left -= delta
	for charge: Dictionary in charges.duplicate():
		if charge.left <= 0.0:
			charges.erase(charge)
			_detonate(charge.at, wren)
	for flash in flashes:
		flash.age += delta
	flashes.assign(flashes.filter(func(flash: Dictionary) -> bool: return flash.age < 0.4))
	if charges.is_empty():
		_hiss.stop()
	elif not _hiss.playing:
		_hiss.position = charges[0].at
		_hiss.play()


func held() -> int:
	return maxi(Progress.state.powder, 0)


func _hold(count: int) -> void:
	Progress.state.powder = mini(count, 8)
	Events.inventory_changed.emit()


func _gather(wren: Player) -> void:
	for cache: Dictionary in caches.duplicate():
		if held() < 8 and wren.global_position.distance_to(cache.at) < 9.0:
			caches.erase(cache)
			if cache.count > 1:
				Progress.remember("cache in %s" % _level.id)
			_hold(held() + cache.count)
			Audio.play(&"heart")


func _exposed(from: Vector2, to: Vector2) -> bool:
	var ray := PhysicsRayQueryParameters2D.create(from, to, 1)
	var space := _level.get_world_2d().direct_space_state
	return from.distance_to(to) <= REACH and space.intersect_ray(ray).is_empty()


func _detonate(at: Vector2, wren: Player) -> void:
	flashes.append({"at": at, "age": 0.0})
	Audio.play(&"powder")
	for charge in charges:
		if _exposed(at, charge.at):
			charge.left = minf(charge.left, 0.2)
	var blow := Attack.new()
	blow.knockback = 190.0
	for box: Node in _level.find_children("Hurtbox", "Area2D", true, false):
		if not _exposed(at, box.global_position):
			continue
		if box.owner == wren:
			blow.damage = 2
			box.receive(blow, at)
			continue
		box.struck.emit(blow, at)
		if box.owner.has_method("daze"):
			box.owner.daze()
		if box.health:
			box.health.damage(3)
	if is_instance_valid(_annex) and _exposed(at, Vector2(clampf(at.x, 146, 174), 49)):
		_annex.breach()


func _on_level_started(info: LevelInfo) -> void:
	_level = get_tree().current_scene.level
	charges.clear()
	flashes.clear()
	caches.clear()
	if not Progress.remembers("cache in %s" % info.id):
		caches.append({"at": CACHES[info.id], "count": 3})
	_level.add_child(preload("res://powder/painter.gd").new())
	_hiss = AudioStreamPlayer2D.new()
	_hiss.stream = load("res://powder/sizzle.wav")
	_hiss.bus = &"Effects"
	_level.add_child(_hiss)
	if info.id == &"cistern":
		_annex = preload("res://powder/annex.gd").new()
		_level.add_child(_annex)


func _on_monster_died(monster: Node2D) -> void:
	if monster.stats.title == "SENTINEL":
		caches.append({"at": monster.global_position, "count": 1})
