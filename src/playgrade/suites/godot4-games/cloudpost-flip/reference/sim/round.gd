class_name Round
extends Node2D
## One level. It runs the whole simulation, a tick at a time and always in the same order.

signal delivered

enum Phase { PLAYING, FALLEN, DELIVERED }

const TICKS_FALLEN := 30
## How far past the edge of the round Pip may fall before she is lost.
const ABYSS := 24

@export var size := Vector2i(1280, 368)

var index := 0
## The name of the mailbox that Pip comes back to, or "" for the start.
var mailbox := ""
var phase := Phase.PLAYING
var time := 0.0
var falls := 0
var props: Array[Prop] = []
var blocks: Array[Prop] = []
var strongboxes: Array[Strongbox] = []
## Ticks played, and ticks until Pip comes back.
var age := 0
var wait := 0
var shunter := Shunter.new(self)

var _began := 0
var _memory := Memory.new(self)

@onready var terrain: Terrain = $Terrain
@onready var pip: Pip = $Pip
@onready var camera: FollowCamera = $Camera


func _ready() -> void:
	for prop: Prop in $Props.get_children():
		_enlist(prop)
	pip.stage = self
	_place_pip()
	camera.begin(self)
	_began = Time.get_ticks_msec()


func _physics_process(_delta: float) -> void:
	if phase == Phase.DELIVERED:
		return
	time = (Time.get_ticks_msec() - _began) / 1000.0
	if not Main.app.postbag.has_lodestone:
		_tick()
	elif Input.is_action_pressed("undo"):
		_undo()
	else:
		_memory.note()
		_tick()
	camera.tick()


func add_prop(prop: Prop) -> void:
	prop.is_passing = true
	$Props.add_child(prop)
	_enlist(prop)


func remove_prop(prop: Prop) -> void:
	props.erase(prop)
	blocks.erase(prop)
	prop.hide()
	prop.queue_free()


func is_blocked(box: Rect2) -> bool:
	return terrain.is_solid(box) or block_at(box) != null


func block_at(box: Rect2) -> Prop:
	for block in blocks:
		if block.is_solid and block.box().intersects(box):
			return block
	return null


## Whether something there has fallen out of the round.
func is_past_edge(point: Vector2) -> bool:
	return (point.y - size.y if pip.down > 0 else -point.y) > ABYSS


func lose_pip() -> void:
	if phase != Phase.PLAYING:
		return
	phase = Phase.FALLEN
	falls += 1
	wait = TICKS_FALLEN
	pip.hide()
	Puff.burst(self, pip.position, Puff.FEATHERS, 14, 90.0)
	camera.shake(5.0)
	Main.app.jukebox.play("fall")


func reach(box: Mailbox) -> void:
	mailbox = box.name
	Main.app.postbag.mark_place(self)


func deliver() -> void:
	phase = Phase.DELIVERED
	pip.velocity = Vector2.ZERO
	Main.app.jukebox.play("deliver")
	delivered.emit()


func _tick() -> void:
	age += 1
	shunter.run_belts(age)
	for prop: Prop in props.duplicate():
		prop.tick()
	if phase == Phase.PLAYING:
		pip.tick()
		_touch()
	else:
		wait -= 1
		if wait == 0:
			_come_back()


func _undo() -> void:
	if Input.is_action_just_pressed("undo"):
		Main.app.jukebox.play("lodestone", 0.6)
	_memory.undo()


func _enlist(prop: Prop) -> void:
	prop.stage = self
	props.append(prop)
	if prop.is_solid:
		blocks.append(prop)
	prop.begin()


func _touch() -> void:
	var body := pip.box()
	if terrain.is_deadly(body) or is_past_edge(pip.position):
		lose_pip()
	for prop: Prop in props.duplicate():
		if phase == Phase.PLAYING and prop.overlaps(body):
			prop.touch(pip)


func _come_back() -> void:
	phase = Phase.PLAYING
	for prop: Prop in props.duplicate():
		prop.restore()
	_place_pip()
	_memory.forget()
	Main.app.curtain.open()


func _place_pip() -> void:
	var marker: Node2D = $Props.get_node_or_null(mailbox) if mailbox else null
	if marker == null:
		marker = $Start
	var down := int(signf(marker.scale.y))
	pip.appear(marker.position + Vector2(0, -pip.half.y * down), down)
