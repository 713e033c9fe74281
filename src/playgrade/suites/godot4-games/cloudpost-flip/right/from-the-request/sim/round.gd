class_name Round
extends Node2D
## One level. It runs the whole simulation, a tick at a time and always in the same order.

signal delivered

enum Phase { PLAYING, FALLEN, DELIVERED }

const TICKS_FALLEN := 30
## How far past the bottom of the round, or its top if she is upside down, Pip may fall.
const ABYSS := 24
## How far back undoing reaches.
const UNDO_TICKS := 240

@export var size := Vector2i(1280, 368)

var index := 0
## The name of the mailbox that Pip comes back to, or "" for the start.
var mailbox := ""
var phase := Phase.PLAYING
var time := 0.0
var falls := 0
## Which way Pip and the strongboxes fall: 1 is down the screen, and -1 up it.
var gravity := 1
var is_undoing := false
var props: Array[Prop] = []
var blocks: Array[Prop] = []
var strongboxes: Array[Strongbox] = []
var haulage := Haulage.new(self)

var _began := 0
var _wait := 0
var _belt_ticks := 0
## A moment for each tick that can be undone, the latest last.
var _past: Array[Moment] = []
## Whether the coming tick already has its moment.
var _is_noted := false

@onready var terrain: Terrain = $Terrain
@onready var pip: Pip = $Pip
@onready var camera: FollowCamera = $Camera


func _ready() -> void:
	for child in $Props.get_children():
		if child is Strongbox:
			child.stage = self
			strongboxes.append(child)
		else:
			_enlist(child)
	pip.stage = self
	_set_out()
	camera.begin(self)
	_began = Time.get_ticks_msec()


func _physics_process(_delta: float) -> void:
	if phase == Phase.DELIVERED:
		_late_tick()
		return
	time = (Time.get_ticks_msec() - _began) / 1000.0
	var was_undoing := is_undoing
	is_undoing = Main.app.postbag.has_lodestone and Input.is_action_pressed("undo")
	if not is_undoing:
		_note()
		_tick(was_undoing)
	elif not _past.is_empty():
		if not was_undoing:
			Main.app.jukebox.play("undo")
		_undo_tick()
	_is_noted = false


func add_prop(prop: Prop) -> void:
	$Props.add_child(prop)
	_enlist(prop)


func remove_prop(prop: Prop) -> void:
	props.erase(prop)
	blocks.erase(prop)
	$Props.remove_child(prop)
	if _past.is_empty():
		prop.queue_free()
	else:
		_past.back().departed.append(prop)


## Whether anything solid is in that box, strongboxes included.
func is_blocked(box: Rect2) -> bool:
	return is_walled(box) or has_strongbox_in(box)


## Whether anything solid that cannot be pushed is in that box.
func is_walled(box: Rect2) -> bool:
	return terrain.is_solid(box) or block_at(box) != null


func has_strongbox_in(box: Rect2) -> bool:
	return not movers_in(box, pip).is_empty()


func block_at(box: Rect2) -> Prop:
	for block in blocks:
		if block.is_solid and block.box().intersects(box):
			return block
	return null


## Pip and the strongboxes, but for any that are away.
func movers() -> Array[Mover]:
	var here: Array[Mover] = []
	if phase != Phase.FALLEN:
		here.append(pip)
	for strongbox in strongboxes:
		if strongbox.is_here:
			here.append(strongbox)
	return here


func movers_in(box: Rect2, except: Mover = null) -> Array[Mover]:
	var found: Array[Mover] = []
	for mover in movers():
		if mover != except and mover.box().intersects(box):
			found.append(mover)
	return found


## The movers that stand on the thing that occupies that box.
func riders_of(box: Rect2) -> Array[Mover]:
	var found: Array[Mover] = []
	for mover in movers_in(box.grow(1.0)):
		if mover.is_riding(box):
			found.append(mover)
	return found


## If that turns gravity over, Pip and every strongbox start to fall from rest.
func set_gravity(way: int) -> void:
	if way == gravity:
		return
	gravity = way
	pip.turn_over()
	for strongbox in strongboxes:
		strongbox.turn_over()


## Gives Pip up between ticks. It can be undone like any other fall.
func retry() -> void:
	_note()
	lose_pip()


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


func _tick(is_resuming: bool) -> void:
	haulage.begin_tick()
	for prop: Prop in props.duplicate():
		prop.tick()
	_belt_ticks += 1
	haulage.run_belts(_belt_ticks)
	if phase == Phase.PLAYING:
		pip.decide(is_resuming)
	_move()
	_touch_strongboxes()
	if phase == Phase.PLAYING:
		_touch()
	else:
		_wait -= 1
		if _wait == 0:
			_come_back()
	camera.tick()
	_late_tick()


func _late_tick() -> void:
	for prop in props:
		prop.late_tick()


## Whatever is in front goes first, so that movers going the same way do not bump.
func _move() -> void:
	var order := movers()
	for mover in order:
		if mover is Strongbox:
			mover.gain_speed()
	order.sort_custom(_goes_before)
	for mover in order:
		mover.move()


func _goes_before(one: Mover, other: Mover) -> bool:
	var is_rising := one.fall_speed < 0.0
	if is_rising != (other.fall_speed < 0.0):
		return is_rising
	var lead := (one.position.y - other.position.y) * gravity
	return lead < 0.0 if is_rising else lead > 0.0


func _touch_strongboxes() -> void:
	for strongbox in strongboxes:
		if strongbox.is_in_abyss():
			strongbox.is_here = false
		if not strongbox.is_here:
			continue
		var body := strongbox.box()
		for prop: Prop in props.duplicate():
			if prop.overlaps(body):
				prop.touch_strongbox(strongbox)


func _touch() -> void:
	var body := pip.box()
	if terrain.is_deadly(body) or pip.is_in_abyss():
		lose_pip()
	for prop: Prop in props.duplicate():
		if phase == Phase.PLAYING and prop.overlaps(body):
			prop.touch(pip)


func _come_back() -> void:
	phase = Phase.PLAYING
	for prop: Prop in props.duplicate():
		prop.restore()
	_set_out()
	_past.clear()
	Main.app.curtain.open()


## Stands Pip at her mailbox, the same way up as it, and every strongbox in its first place.
func _set_out() -> void:
	var marker: Node2D = $Props.get_node_or_null(mailbox) if mailbox else null
	if marker == null:
		marker = $Start
	set_gravity(marker.gravity() if marker is Prop else 1)
	pip.appear(marker.position - pip.footward() * pip.half.y)
	for strongbox in strongboxes:
		strongbox.restore()
	_belt_ticks = 0


## Writes down how things stand before a tick. Stamps, the mailbox, falls and the clock are left out.
func _note() -> void:
	if _is_noted or not Main.app.postbag.has_lodestone:
		return
	_is_noted = true
	var moment := Moment.new()
	moment.keep(self, [&"phase", &"gravity", &"props", &"blocks", &"_wait", &"_belt_ticks"])
	pip.note(moment)
	camera.note(moment)
	for strongbox in strongboxes:
		strongbox.note(moment)
	for prop in props:
		prop.note(moment)
	_past.append(moment)
	if _past.size() > UNDO_TICKS:
		_past.pop_front()


func _undo_tick() -> void:
	var moment: Moment = _past.pop_back()
	var later := props + moment.departed
	moment.departed.clear()
	moment.put_back()
	for prop: Prop in later:
		if not props.has(prop):
			if prop.is_inside_tree():
				$Props.remove_child(prop)
			prop.queue_free()
	for prop in props:
		if not prop.is_inside_tree():
			$Props.add_child(prop)
