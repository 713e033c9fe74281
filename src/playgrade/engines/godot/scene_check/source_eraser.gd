extends ResourceFormatLoader
## A check that preloads the answer, or names its class, runs the answer's static code while it is
## still compiling. The compiler asks each loader about the path first, which is the time to erase.

var check: GDScript


## Null if it does not compile. It can tell itself from other scripts by _PLAYGRADE_ID.
static func compile(source: String, path: String) -> GDScript:
	var eraser := new()
	var script := GDScript.new()
	eraser.check = script
	script.resource_path = path
	script.source_code = source.replace("_PLAYGRADE_ID", str(script.get_instance_id()))
	ResourceLoader.add_resource_format_loader(eraser, true)
	var error := script.reload()
	ResourceLoader.remove_resource_format_loader(eraser)
	script.source_code = ""
	return null if error else script


func _get_resource_type(_path: String) -> String:
	check.source_code = ""
	return ""


func _recognize_path(_path: String, _type: StringName) -> bool:
	check.source_code = ""
	return false
