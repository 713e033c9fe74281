## What the engine loads from a project as it starts. Any of it could carry code that would run
## before the seal, so start_up.py keeps it from the engine, and it is loaded here instead.

const PUT_OFF := ".editor_runtime"


static func catch_up(root: Window) -> void:
	for path: String in _setting("internationalization/locale/translations"):
		var translation := load(path) as Translation
		if translation:
			TranslationServer.add_translation(translation)
	_fill_in_theme(_path_in("gui/theme/custom"))
	var font := _load("gui/theme/custom_font") as Font
	if font:
		_use_by_default(font)
	var layout := _load("audio/buses/default_bus_layout") as AudioBusLayout
	if layout:
		AudioServer.set_bus_layout(layout)
	var environment := _load("rendering/environment/defaults/default_environment") as Environment
	if environment:
		root.world_3d.fallback_environment = environment


## No script can set the project's theme, so the engine was given an empty one to load into.
static func _fill_in_theme(path: String) -> void:
	var stand_in := ThemeDB.get_project_theme()
	if path and stand_in:
		stand_in.take_over_path(path)
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)


static func _use_by_default(font: Font) -> void:
	var theme := ThemeDB.get_default_theme()
	for type in theme.get_font_type_list():
		for name in theme.get_font_list(type):
			var bold_or_italic := theme.get_font(name, type) as FontVariation
			if bold_or_italic:
				bold_or_italic.base_font = font
	theme.default_font = font
	ThemeDB.fallback_font = font


static func _setting(name: String) -> Variant:
	ProjectSettings.set_setting(name + PUT_OFF, null)
	return ProjectSettings.get_setting_with_override(name)


## Empty if the setting names nothing that exists.
static func _path_in(setting: String) -> String:
	var path := str(_setting(setting))
	if path.is_empty() or not ResourceLoader.exists(path):
		return ""
	return ResourceUID.ensure_path(path)


static func _load(setting: String) -> Resource:
	var path := _path_in(setting)
	return load(path) if path else null
