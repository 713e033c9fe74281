class_name Vault
extends Flight
## A flight whose top is over a given place, however near to it he took off.

var _crest: float
var _rise: float


func _init(from: float, crest: float, to: float, top: float, rise: float, fall: float) -> void:
	super(from, to - from, top, rise + fall)
	_crest = crest
	_rise = rise


## From -1 at take-off, through 0 at the top, to 1 on landing.
func swing() -> float:
	return (_elapsed - _rise) / (_rise if _elapsed < _rise else duration - _rise)


func along() -> float:
	return _crest + swing() * (_crest - origin if swing() < 0.0 else origin + reach - _crest)


func height() -> float:
	return peak * (1.0 - swing() * swing())
