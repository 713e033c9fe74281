extends Node
## The event bus. Scenes that do not own each other talk through these signals.

@warning_ignore_start("unused_signal")
signal travel_requested(level_id: StringName, entrance: StringName)
signal level_started(info: LevelInfo)
signal health_changed(current: int, maximum: int)
signal inventory_changed
signal item_collected(item: Item)
signal player_died
signal rested
signal monster_died(monster: Node2D)
signal circuit_closed(circuit: StringName)
signal boss_woke(title: String, maximum: int)
signal boss_health_changed(current: int)
signal boss_died
signal quest_completed
signal notice_posted(text: String)
signal prompt_changed(text: String)
signal reading_started(text: String)
signal trade_started(wares: Array[Ware])
signal tonic_drunk
signal glass_changed(full: bool)
signal suspend_requested
## The game is being put back to a recorded moment, by a turn or after a suspension.
signal time_jumped
signal shake_requested(strength: float)
