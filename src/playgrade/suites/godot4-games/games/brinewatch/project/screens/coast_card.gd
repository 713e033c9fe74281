extends PanelContainer
## One coast on the chart.

const LOCKED_TINT := Color(0.35, 0.4, 0.5)

var coast_index := 0


func _ready() -> void:
	var coast := Catalogue.coast(coast_index)
	var is_open := Profile.is_open(coast_index)
	%Postcard.texture = load(coast.postcard)
	%Postcard.modulate = Color.WHITE if is_open else LOCKED_TINT
	%Blurb.text = coast.blurb if is_open else "Hold the coast before this one to open it."
	%Stars.count = Profile.stars(coast_index)
	%Go.text = coast.title
	%Go.disabled = not is_open
	%Go.pressed.connect(Shell.of(self).show_battle.bind(coast_index))
