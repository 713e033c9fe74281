class_name Cosh
extends RefCounted
## Who can be struck, and what comes of it.

const REACH := 30.0
const THUD := 60.0


## The nearest of the staff whose back is within reach.
static func target(thief: Thief) -> Guard:
	if not thief.has_free_hands():
		return null
	var nearest: Guard = null
	var least := REACH
	for guard in thief.heist.guards:
		var gap := thief.position - guard.position
		if guard.mood in [Guard.Mood.OUT, Guard.Mood.CHASE] or gap.length() > least:
			continue
		var is_behind := gap.dot(Vector2.from_angle(guard.facing)) < 0.0
		if is_behind and thief.heist.plan.is_clear(thief.position, guard.position, FloorPlan.SOLID):
			nearest = guard
			least = gap.length()
	return nearest


static func would_fell(thief: Thief) -> bool:
	var guard := target(thief)
	return guard != null and guard.rank == Guard.Rank.WATCHMAN


static func swing(thief: Thief) -> void:
	var guard := target(thief)
	if not guard:
		return
	thief.coat.cast_doubt()
	if guard.rank != Guard.Rank.WATCHMAN:
		Jukebox.cue("clack", 0.0, 0.5)
		guard.give_chase()
		return
	guard.knock_out()
	thief.heist.tally.knockouts += 1
	Jukebox.cue("thud")
	thief.heist.make_noise(guard.position, THUD)
