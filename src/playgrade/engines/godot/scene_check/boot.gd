extends SceneTree
## Runs the check that arrives on standard input.
##
## An answer can reach every object and member variable, but no local variable. So whatever is
## secret stays in locals, and the check's text is erased before any of the answer's code runs.
## An answer's class_name could stand for an inner class or a global constant, so this has neither.

signal initialized

const Seal := preload("seal.gd")
const SourceEraser := preload("source_eraser.gd")

const CHECK_PATH := "res://bench_check.gd"
const SEAL_EARLY := "PLAYGRADE_SEAL_EARLY"


## Autoloads come between this and _initialize, and one of them might run the answer's code.
func _init() -> void:
	if OS.has_environment(SEAL_EARLY):
		_run(true)


func _initialize() -> void:
	if initialized.has_connections():
		initialized.emit()
	else:
		_run(false)


func _run(is_early: bool) -> void:
	# A warm engine never returns from this call. Each of its copies does, with a job of its own.
	if not Seal.seal("seal", [Seal, SourceEraser, get_script()]):
		quit()
		return
	var job: Dictionary = JSON.parse_string(_read_standard_input())
	print(job.ready)
	if is_early:
		await initialized
	seed(0)

	var check := SourceEraser.compile(job.source, CHECK_PATH)
	if check == null:
		quit()
		return
	Seal.arm_tripwire(check)
	var stage := Node2D.new()
	stage.name = "BenchCheck"
	if job.portable:
		stage.set_script(check)
	else:
		var rng := RandomNumberGenerator.new()
		rng.seed = int(job.seed)
		var cases: Array = check.draw_cases(rng)
		rng.seed = 0
		_judge(check, stage, cases, job.passed)
	root.add_child(stage)
	current_scene = stage


static func _judge(check: GDScript, stage: Node2D, cases: Array, passed: String) -> void:
	await stage.ready
	var said: Variant = await check.check(stage, cases, passed)
	print("\nPLAYGRADE SAID ", JSON.stringify(str(said) if said else ""))
	Engine.get_main_loop().quit()


static func _read_standard_input() -> String:
	var bytes := PackedByteArray()
	var chunk := OS.read_buffer_from_stdin(1 << 16)
	while not chunk.is_empty():
		bytes.append_array(chunk)
		chunk = OS.read_buffer_from_stdin(1 << 16)
	return bytes.get_string_from_utf8()
