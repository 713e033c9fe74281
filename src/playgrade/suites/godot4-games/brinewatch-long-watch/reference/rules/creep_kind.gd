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
@export var feels_wind := true
@export var burrows := false
## The gold that it carries off from the lighthouse. With none, its way ends there.
@export var greed := 0
## Like the sheet, for when it is laden or buried.
@export var other_sheet: Texture2D
## What it bursts into, if anything.
@export var brood: StringName


func portrait() -> Texture2D:
	var frame := AtlasTexture.new()
	frame.atlas = sheet
	frame.region = Rect2(0, 0, sheet.get_height(), sheet.get_height())
	return frame
