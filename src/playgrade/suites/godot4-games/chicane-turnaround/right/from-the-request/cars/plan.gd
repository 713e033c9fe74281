class_name Plan
extends RefCounted
## What a driver means to do next: up to two shunts, then up to two lanes, then the racing line.
## A new plan is just the racing line. Times and distances count from now.

## In place of a shunt's steering: whatever lines the car up with the first lane.
const LINE_UP := 2.0

## A shunt is a gear (1 or -1) and a steering lock, held for a time.
var first_gear := -1.0
var first_steer := 0.0
var first_time := 0.0
var second_gear := 1.0
var second_steer := 0.0
var second_time := 0.0

## A lane is a side, held until the car is that much further round.
var first_lane := 0.0
var first_until := -INF
var second_lane := 0.0
var second_until := -INF
## How gently the car closes on its lane.
var ease := 1.0

## The car keeps below this speed between these times.
var cap := 0.0
var cap_from := 0.0
var cap_until := 0.0
## A multiple of the driver's usual speed, for getting out of trouble.
var push := 1.0
## False if it is too late to stop for a blocked road where the driver would like to.
var waits := true


func copy() -> Plan:
	var twin := Plan.new()
	twin.first_gear = first_gear
	twin.first_steer = first_steer
	twin.first_time = first_time
	twin.second_gear = second_gear
	twin.second_steer = second_steer
	twin.second_time = second_time
	twin.first_lane = first_lane
	twin.first_until = first_until
	twin.second_lane = second_lane
	twin.second_until = second_until
	twin.ease = ease
	twin.cap = cap
	twin.cap_from = cap_from
	twin.cap_until = cap_until
	twin.push = push
	twin.waits = waits
	return twin


func advance(seconds: float, metres: float) -> void:
	second_time = maxf(second_time - maxf(seconds - first_time, 0.0), 0.0)
	first_time = maxf(first_time - seconds, 0.0)
	cap_from = maxf(cap_from - seconds, 0.0)
	cap_until = maxf(cap_until - seconds, 0.0)
	first_until -= metres
	second_until -= metres


func is_shunting() -> bool:
	return first_time + second_time > 0.0
