class_name Gadget
extends RefCounted
## The things that a car can hold.

enum Kind { NONE, ROCKET, SHIELD, OIL }
