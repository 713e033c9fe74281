class_name Mailbox
extends Prop
## A checkpoint. Its flag is up while it is the one that Pip comes back to.


func tick() -> void:
	$Sprite.frame = int(stage.mailbox == name)


func touch(_pip: Pip) -> void:
	if not stage.is_progress(self):
		return
	stage.reach(self)
	Puff.burst(stage, box().get_center(), Puff.GOLD, 6, 40.0)
	Main.app.jukebox.play("mailbox")
