class_name GadgetSlot
extends HBoxContainer
## The HUD's picture and name of the gadget that the player holds.

const ICONS := {
	Gadget.Kind.ROCKET: preload("res://ui/art/rocket.png"),
	Gadget.Kind.SHIELD: preload("res://ui/art/shield.png"),
	Gadget.Kind.OIL: preload("res://ui/art/oil.png"),
}


func show_kind(kind: Gadget.Kind) -> void:
	visible = kind != Gadget.Kind.NONE
	$Icon.texture = ICONS.get(kind)
	$Title.text = Words.gadget(kind)
