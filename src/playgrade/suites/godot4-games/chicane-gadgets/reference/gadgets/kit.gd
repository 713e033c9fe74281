class_name Kit
extends RefCounted
## What one car is carrying, and what has been done to it.

enum Gadget { NONE, ROCKET, SHIELD, OIL }

const NAMES: Array[String] = ["", "ROCKET", "SHIELD", "OIL"]
const SPIN_TIME := 1.0
const SAFE_TIME := 2.0
const SHIELD_TIME := 6.0

var held := Gadget.NONE
var held_for := 0.0
var shield_left := 0.0
var spin_left := 0.0
var safe_left := 0.0
var hits := 0


func tick(delta: float) -> void:
	held_for += delta
	shield_left = maxf(shield_left - delta, 0.0)
	spin_left = maxf(spin_left - delta, 0.0)
	safe_left = maxf(safe_left - delta, 0.0)


func is_spinning() -> bool:
	return spin_left > 0.0
