extends Barrier
## Takes a key from a player who walks up to it.


func _on_approached() -> void:
	if is_open:
		return
	if Progress.spend_key():
		open()
	else:
		Audio.play(&"denied")
		Events.notice_posted.emit("LOCKED. FIND A KEY.")
