class_name Round
extends Node2D
## One level. It runs the whole simulation, a tick at a time and always in the same order.

signal delivered

enum Phase { PLAYING, FALLEN, DELIVERED }

const TICKS_FALLEN := 30
## How far past the bottom of the round Pip may drop before she is lost.
const ABYSS := 24

@export var size := Vector2i(1280, 368)

var index := 0
## The name of the mailbox that Pip comes back to, or "" for the start.
var mailbox := ""
var phase := Phase.PLAYING
## Seconds of play.
var time := 0.0
var falls := 0
var props: Array[Prop] = []
var blocks: Array[Prop] = []
## The stamps that follow Pip, and are not yet hers.
var carried: Array[Stamp] = []
var controls := Controls.new()
var guide := Guide.new(self)

var _wait := 0

@onready var terrain: Terrain = $Terrain
@onready var pip: Pip = $Pip
@onready var camera: FollowCamera = $Camera


func _ready() -> void:
	for prop: Prop in $Props.get_children():
		_enlist(prop)
	pip.stage = self
	pip.appear(_spawn_point())
	camera.begin(self)
	controls.spend_presses()


func _unhandled_input(event: InputEvent) -> void:
	controls.hear(event)


func _physics_process(_delta: float) -> void:
	if phase == Phase.DELIVERED:
		return
	time += Mover.TICK
	controls.read()
	guide.tick()
	for prop: Prop in props.duplicate():
		prop.tick()
	if phase == Phase.PLAYING:
		pip.tick(guide.held, guide.pressed)
		_touch()
		_carry()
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
	prop.hide()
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
	guide.stop()
	for stamp in carried:
		stamp.go_home()
	carried.clear()
	Puff.burst(self, pip.position, Puff.FEATHERS, 14, 90.0)
	camera.shake(5.0)
	Main.app.jukebox.play("fall")


## Whether that mailbox lies to the right of her present one.
func is_progress(box: Mailbox) -> bool:
	var present := _present_mailbox()
	return present == null or box.position.x > present.position.x


func reach(box: Mailbox) -> void:
	mailbox = box.name
	Main.app.postbag.mark_place(self)


func deliver() -> void:
	phase = Phase.DELIVERED
	pip.velocity = Vector2.ZERO
	guide.stop()
	_keep_stamps()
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
	if terrain.is_deadly(body) or pip.position.y > size.y + ABYSS:
		lose_pip()
	for prop: Prop in props.duplicate():
		if phase == Phase.PLAYING and prop.overlaps(body):
			prop.touch(pip)


func _carry() -> void:
	for rank in carried.size():
		carried[rank].follow(pip, rank)
	if not carried.is_empty() and pip.is_on_firm_ground():
		_keep_stamps()


func _keep_stamps() -> void:
	for stamp in carried:
		stamp.keep()
	carried.clear()


func _come_back() -> void:
	phase = Phase.PLAYING
	for prop: Prop in props.duplicate():
		prop.restore()
	for child in get_children():
		if child is Puff or child is Afterimage:
			child.queue_free()
	pip.appear(_spawn_point())
	camera.snap()
	Main.app.curtain.open()


func _present_mailbox() -> Node2D:
	return $Props.get_node_or_null(mailbox) if mailbox else null


func _spawn_point() -> Vector2:
	var marker := _present_mailbox()
	if marker == null:
		marker = $Start
	return marker.position + Vector2(0, -pip.half.y)
