extends Prop
## A spinning blade. A round that wants one to travel animates its position.

const SPIN := 0.25


func tick() -> void:
	$Sprite.rotation += SPIN


func touch(_pip: Pip) -> void:
	stage.lose_pip()
