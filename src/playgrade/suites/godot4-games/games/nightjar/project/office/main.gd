extends Node
## The one scene that is always there. It owns the heist and the pile of cards over it.

var heist: Heist

var _pile: Array[Card] = []

@onready var _desk: CanvasLayer = $Desk
@onready var _hud: Hud = $Desk/Hud


func _ready() -> void:
	Dossier.open()
	show_title()


func _unhandled_input(event: InputEvent) -> void:
	var is_pause := event.is_action_pressed("pause")
	if _pile.is_empty():
		if is_pause:
			deal("pause")
	elif (is_pause or event.is_action_pressed("ui_cancel")) and _pile.back().can_dismiss:
		discard()


func show_title() -> void:
	_clear()
	Jukebox.strike_up("prowl")
	deal("title")


## Starts a job from the beginning, which forgets the last telephone call.
func begin(job: int) -> void:
	Dossier.forget_call()
	_stage(job)
	heist.say(Jobs.ALL[job].tip, 5.0)


func resume_call() -> void:
	var snapshot := Dossier.last_call().duplicate(true)
	_stage(snapshot.job)
	heist.restore(snapshot)


func try_again() -> void:
	if Dossier.last_call().is_empty():
		begin(heist.job)
	else:
		resume_call()


func deal(card_name: String) -> void:
	if not _pile.is_empty():
		_pile.back().hide()
	var card: Card = load("res://cards/%s.tscn" % card_name).instantiate()
	card.main = self
	_pile.append(card)
	_desk.add_child(card)
	get_tree().paused = heist != null


func discard() -> void:
	_drop(_pile.pop_back())
	if _pile.is_empty():
		get_tree().paused = false
	else:
		_pile.back().surface()


func _stage(job: int) -> void:
	_clear()
	heist = Jobs.build(job)
	heist.process_mode = PROCESS_MODE_PAUSABLE
	heist.ended.connect(_on_ended)
	add_child(heist)
	_hud.follow(heist)
	$Curtain/Player.stop()
	$Curtain/Player.play("lift")


func _clear() -> void:
	while not _pile.is_empty():
		_drop(_pile.pop_back())
	_hud.follow(null)
	if heist:
		remove_child(heist)
		heist.queue_free()
		heist = null
	get_tree().paused = false


func _drop(card: Card) -> void:
	card.hide()
	card.queue_free()


func _on_ended(has_escaped: bool) -> void:
	Jukebox.strike_up("prowl")
	Jukebox.cue("escape" if has_escaped else "caught")
	if has_escaped:
		Dossier.file_result(heist.job, heist.tally)
	deal("results" if has_escaped else "caught")
