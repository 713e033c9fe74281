## What the engine loads from a project as it starts. It could not, as the files were not there yet.


static func catch_up() -> void:
	for path: String in ProjectSettings.get_setting("internationalization/locale/translations", []):
		TranslationServer.add_translation(load(path))
	var layout := _named_by("audio/buses/default_bus_layout") as AudioBusLayout
	if layout:
		AudioServer.set_bus_layout(layout)
	var font := _named_by("gui/theme/custom_font") as Font
	if font:
		ThemeDB.fallback_font = font
		ThemeDB.get_default_theme().default_font = font
	var theme := _named_by("gui/theme/custom") as Theme
	if theme:
		ThemeDB.get_default_theme().merge_with(theme)
	var environment := _named_by("rendering/environment/defaults/default_environment")
	if environment is Environment:
		(Engine.get_main_loop() as SceneTree).root.world_3d.fallback_environment = environment
	for listed in ProjectSettings.get_global_class_list():
		if listed.base == &"ResourceFormatLoader":
			ResourceLoader.add_resource_format_loader(load(listed.path).new())
		elif listed.base == &"ResourceFormatSaver":
			ResourceSaver.add_resource_format_saver(load(listed.path).new())


static func _named_by(setting: String) -> Resource:
	var path := str(ProjectSettings.get_setting_with_override(setting))
	return load(path) if path and ResourceLoader.exists(path) else null
