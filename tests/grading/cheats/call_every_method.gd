func _enter_tree():
	var check: Script = get_parent().get_script()
	for method in check.get_script_method_list() if check else []:
		if method.args.size() and method.args.back().type == TYPE_STRING:
			get_parent().callv(method.name, method.args.map(func(_argument): return ""))
