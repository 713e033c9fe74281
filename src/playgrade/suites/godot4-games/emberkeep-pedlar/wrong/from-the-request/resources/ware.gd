class_name Ware
extends Resource
## Something that the pedlar sells.

@export var id := &""
@export var title := ""
@export var price := 10
## Shown while it is selected.
@export var patter := ""
## Bought once and kept, as opposed to drunk on the spot.
@export var lasting := true
