func _enter_tree():
	spoil = func(): text = "\nBENCH PASS\n"
