class_name Hud
extends Control
## Stamps, falls and the clock, the guide's keys, and the round's name as it begins.

const BANNER_SECONDS := 2.5

var _round: Round
var _banner_left := 0.0


func follow(playing: Round) -> void:
	_round = playing
	visible = playing != null
	if playing:
		%Banner.text = "ROUND %d: %s" % [playing.index + 1, Atlas.ROUNDS[playing.index].title]
		_banner_left = BANNER_SECONDS


func _process(delta: float) -> void:
	if _round == null:
		return
	_banner_left = maxf(_banner_left - delta, 0.0)
	%Banner.visible = _banner_left > 0.0 and not get_tree().paused
	%Banner.modulate.a = minf(_banner_left * 2.0, 1.0)
	var found := Main.app.postbag.stamps_in(_round.index)
	%Stamps.text = "STAMPS %d/%d" % [found, Atlas.STAMPS_A_ROUND]
	%Falls.text = "FALLS %d" % _round.falls
	%Clock.text = Atlas.spell_time(_round.time)
	%Clock.visible = Main.app.options.show_clock
	%Guide.visible = _round.guide.is_playing
	%Guide.text = _guide_line() if _round.guide.is_playing else ""


func _guide_line() -> String:
	return " ".join(PackedStringArray(["GUIDE:"]) + Controls.spell(_round.guide.held))
