func _enter_tree():
	for property in get_parent().get_property_list():
		if property.type == TYPE_ARRAY and property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			get_parent().get(property.name).clear()
