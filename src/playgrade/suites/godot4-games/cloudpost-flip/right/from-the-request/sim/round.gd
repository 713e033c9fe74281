class_name Round
extends Node2D
## One level. It runs the whole simulation, a tick at a time and always in the same order.

signal delivered

enum Phase { PLAYING, FALLEN, DELIVERED }

const TICKS_FALLEN := 30
## How far past the bottom of the round Pip may drop before she is lost. Upside down, past the top.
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

var _began := 0
var _wait := 0

@onready var terrain: Terrain = $Terrain
@onready var pip: Pip = $Pip
@onready var camera: FollowCamera = $Camera


func _ready() -> void:
	for prop: Prop in $Props.get_children():
		_enlist(prop)
	pip.stage = self
	_spawn()
	camera.begin(self)
	_began = Time.get_ticks_msec()


func _physics_process(_delta: float) -> void:
	if phase == Phase.DELIVERED:
		return
	time = (Time.get_ticks_msec() - _began) / 1000.0
	for prop: Prop in props.duplicate():
		prop.tick()
	if phase == Phase.PLAYING:
		pip.tick()
		_touch()
	else:
		_wait -= 1
		if _wait == 0:
			_come_back()
	camera.tick()


func add_prop(prop: Prop) -> void:
	$Props.add_child(prop)
	_enlist(prop)


func remove_prop(prop: Prop) -> void:
	props.erase(prop)
	blocks.erase(prop)
	prop.queue_free()


func is_blocked(box: Rect2) -> bool:
	return terrain.is_solid(box) or block_at(box) != null


func block_at(box: Rect2) -> Prop:
	for block in blocks:
		if block.is_solid and block.box().intersects(box):
			return block
	return null


func lose_pip() -> void:
	if phase != Phase.PLAYING:
		return
	phase = Phase.FALLEN
	falls += 1
	_wait = TICKS_FALLEN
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


func _enlist(prop: Prop) -> void:
	prop.stage = self
	props.append(prop)
	if prop.is_solid:
		blocks.append(prop)
	prop.begin()


func _touch() -> void:
	var body := pip.box()
	if terrain.is_deadly(body, pip.down) or _is_in_abyss():
		lose_pip()
	for prop: Prop in props.duplicate():
		if phase == Phase.PLAYING and prop.overlaps(body):
			prop.touch(pip)


func _is_in_abyss() -> bool:
	if pip.down < 0:
		return pip.position.y < -ABYSS
	return pip.position.y > size.y + ABYSS


func _come_back() -> void:
	phase = Phase.PLAYING
	for prop: Prop in props.duplicate():
		prop.restore()
	_spawn()
	Main.app.curtain.open()


func _spawn() -> void:
	var marker: Node2D = $Props.get_node_or_null(mailbox) if mailbox else null
	if marker == null:
		marker = $Start
	var hangs: bool = marker is Prop and marker.hangs
	pip.appear(marker.position + Vector2(0, pip.half.y if hangs else -pip.half.y), hangs)
