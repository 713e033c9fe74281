class_name Mailbox
extends Prop
## A checkpoint. Its flag is up while it is the one that Pip comes back to.


func _process(_delta: float) -> void:
	$Sprite.frame = int(stage.mailbox == name)


func touch(_pip: Pip) -> void:
	if stage.mailbox == name:
		return
	stage.reach(self)
	Puff.burst(stage, box().get_center(), Puff.GOLD, 6, 40.0)
	Main.app.jukebox.play("mailbox")


## Undoing takes no mailbox back.
func note(_moment: Moment) -> void:
	pass
