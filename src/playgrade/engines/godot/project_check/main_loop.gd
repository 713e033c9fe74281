extends SceneTree
## Runs a whole project's test scene. The engine starts on the project's settings alone, and this
## brings in its files just as it compiles the check, so no code of the project can come first.
##
## A project's class_name could stand for a global constant or enum, so this has neither.

signal autoloading
signal initialized

const Seal := preload("seal.gd")
const SourceEraser := preload("source_eraser.gd")
const StartUp := preload("start_up.gd")


func _init() -> void:
	_run()


func _initialize() -> void:
	initialized.emit()


func _finalize() -> void:
	Seal.ask("exit")


func _run() -> void:
	var key := Seal.seal("seal and connect", [Seal, SourceEraser, StartUp, get_script()])
	if not key:
		Seal.ask("exit")
	var job: Dictionary = JSON.parse_string(Seal.ask(key + "ready"))
	process_frame.connect(func() -> void: Seal.ask(key))  # moves the clock
	seed(int(job.seed))

	# The check may name autoloads. By now the engine knows them all, and has made only ours.
	await autoloading
	DirAccess.rename_absolute(job.home, job.home + "-settings")
	DirAccess.open("/").create_link(job.project, job.home)
	var check := SourceEraser.compile(job.source, job.script)
	if check == null:
		Seal.ask("exit")
	Seal.arm_tripwire(check)
	StartUp.catch_up(root)
	_add_custom_formats()

	await initialized
	ProjectSettings.clear("autoload/" + job.autoload)
	root.get_node(job.autoload).free()
	var scene: PackedScene = load(job.scene)
	if scene == null:
		Seal.ask("exit")
	var stage := scene.instantiate()
	root.add_child(stage)
	current_scene = stage


## The engine has tried to, just before the autoloads.
static func _add_custom_formats() -> void:
	for listed in ProjectSettings.get_global_class_list():
		if listed.base == &"ResourceFormatLoader":
			ResourceLoader.add_resource_format_loader(load(listed.path).new())
		elif listed.base == &"ResourceFormatSaver":
			ResourceSaver.add_resource_format_saver(load(listed.path).new())
