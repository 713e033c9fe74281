class_name CreepKind
extends Resource
## One species of attacker.

@export var id: StringName
@export var title: String
@export var note: String
## Two frames, side by side, facing right.
@export var sheet: Texture2D
@export var health := 1
## In pixels a second.
@export var speed := 30.0
## Taken off every blow.
@export var armour := 0
@export var bounty := 0
## The lives that it costs at the lighthouse.
@export var toll := 1
@export var flies := false
@export var feels_cold := true
## What it bursts into, if anything.
@export var brood: StringName
## No gust is ever aimed at it.
@export var is_heavy := false
## The gold that it takes from the lighthouse. One that takes any then walks home.
@export var theft := 0
## It goes underground, unless a Beacon brings it up.
@export var burrows := false
## Its look on the way home, or underground. Laid out like the sheet.
@export var other_sheet: Texture2D


func portrait() -> Texture2D:
	var frame := AtlasTexture.new()
	frame.atlas = sheet
	frame.region = Rect2(0, 0, sheet.get_height(), sheet.get_height())
	return frame
