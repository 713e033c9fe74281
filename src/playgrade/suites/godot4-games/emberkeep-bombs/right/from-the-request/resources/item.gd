class_name Item
extends Resource
## Something that can be picked up or found in a chest.

enum Kind { HEART, GOLD, KEY, HEART_VESSEL, EMBER, BOMB }

@export var kind := Kind.GOLD
@export var amount := 1
@export var icon: Texture2D
@export var sound := &"coin"
## Shown on the HUD when it is collected; may be empty.
@export var notice := ""
