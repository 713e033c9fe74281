class_name Vault
extends Flight
## A high jump. Wherever it starts, it is at its top over the bar, and it comes down on the mat.

## Along the runway, in metres.
const EARLIEST := 16.0
const MARK := 18.0
const BAR := 20.0
const NEAREST_LANDING := 21.5
const FURTHEST_LANDING := 22.5

const WORTH_OF_SPEED := 0.22
const COST_OF_DISTANCE := 0.3
## The closest of jumps is drawn this far over or under the bar, so that it looks like its call.
const DAYLIGHT := 0.12
const LOWEST_PEAK := 0.5


static func worth(from: float, speed: float) -> float:
	return WORTH_OF_SPEED * speed - COST_OF_DISTANCE * absf(from - MARK)


static func attempted(from: float, speed: float, bar_height: float) -> Vault:
	var top := worth(from, speed)
	if top >= bar_height:
		top = maxf(top, bar_height + DAYLIGHT)
	else:
		top = clampf(top, LOWEST_PEAK, bar_height - DAYLIGHT)
	var landing := clampf(2.0 * BAR - from, NEAREST_LANDING, FURTHEST_LANDING)
	return Vault.new(from, landing - from, top, 2.0 * sqrt(2.0 * top / GRAVITY))


func along() -> float:
	if progress() < 0.5:
		return lerpf(origin, BAR, progress() * 2.0)
	return lerpf(BAR, origin + reach, progress() * 2.0 - 1.0)


func clears(bar_height: float) -> bool:
	return peak >= bar_height
