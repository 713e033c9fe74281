extends Monster
## The boss. His armour turns the sword, except while he is dazed from charging into a wall.

enum State { ASLEEP, STALKING, CASTING, BRACING, CHARGING, DAZED }

const STALK_TIME := 1.3
const CAST_TIME := 0.7
const BRACE_TIME := 0.7
const CHARGE_SPEED := 190.0
const LONGEST_CHARGE := 2.0

@export var music: AudioStream

var state := State.ASLEEP
var heading := Vector2.DOWN

var _volleys := 0
var _woken := false

@onready var _guard: Guard = $Guard
@onready var _shooter: Shooter = $Shooter


func _ready() -> void:
	super()
	health.changed.connect(_on_health_changed)
	died.connect(Events.boss_died.emit)


func is_enraged() -> bool:
	return health.current * 2 <= health.maximum


func _think(_delta: float) -> Vector2:
	match state:
		State.ASLEEP:
			if sight.in_view:
				_wake()
		State.STALKING:
			if clock >= STALK_TIME:
				_enter(State.CASTING, &"cast")
			return sight.direction() * stats.speed
		State.CASTING:
			if clock >= CAST_TIME:
				_cast()
		State.BRACING:
			if clock >= BRACE_TIME:
				_enter(State.CHARGING, &"brace")
		State.CHARGING:
			if (mover.bumped and clock > 0.1) or clock >= LONGEST_CHARGE:
				_crash()
			return heading * CHARGE_SPEED
		State.DAZED:
			if clock >= stats.rest:
				_enter(State.STALKING, &"idle")
	return Vector2.ZERO


func _wake() -> void:
	sight.reach = 400.0
	Audio.play(&"roar")
	Audio.play_music(music)
	_woken = true
	_announce()
	_enter(State.STALKING, &"idle")


func _announce() -> void:
	Events.boss_woke.emit(stats.title, health.maximum)
	Events.boss_health_changed.emit(health.current)


func _restored() -> void:
	super()
	if _woken:
		_announce()


func _cast() -> void:
	_volleys += 1
	_shooter.fire_ring(10 if is_enraged() else 6, _volleys * 0.4)
	heading = sight.direction()
	_enter(State.BRACING, &"brace")


func _crash() -> void:
	Audio.play(&"slam")
	Events.shake_requested.emit(5.0)
	_enter(State.DAZED, &"dazed")


func _enter(next: State, animation: StringName) -> void:
	state = next
	clock = 0.0
	_guard.raised = next != State.DAZED
	sprite.play(animation)


func _on_health_changed(current: int, _maximum: int) -> void:
	Events.boss_health_changed.emit(current)
