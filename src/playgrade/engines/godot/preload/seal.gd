## The GDScript side of the preload library.

static func ask(command: String) -> String:
	OS.set_environment("PLAYGRADE", command)
	return OS.get_environment("PLAYGRADE")


## Has the library pin the log switches and forbid native code, and sees that it did.
## Returns the library's answer, which is empty if it did not.
static func seal(command: String, own_scripts: Array) -> String:
	for on: bool in [true, false, true, false, true]:
		Engine.print_error_messages = on
		Engine.print_to_stdout = on
		ask("logs are on" if on else "logs are off")
	var answer := ask(command)
	Engine.print_error_messages = false
	ask("nothing, but asking allocates memory")
	var is_pinned := Engine.print_error_messages
	Engine.print_error_messages = true
	for script: GDScript in own_scripts:
		arm_tripwire(script)
	# A project's settings can have the engine show every function's locals to any script.
	var hides_locals := Engine.capture_script_backtraces(true)[0].get_local_variable_count(0) == 0
	if not hides_locals:
		printerr("always_track_local_variables must be off")
	return answer if is_pinned and hides_locals else ""


## Recompiling a script would swap its code under the locals that it holds. The engine warns when
## that cancels a suspended function, so leave one suspended, kept alive by its own argument.
## Playgrade appends that function to each of its scripts.
static func arm_tripwire(script: GDScript) -> void:
	var keep := [RefCounted.new()]
	keep.append(script.call("_playgrade_tripwire", keep))
