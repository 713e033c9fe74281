extends RefCounted


static func reload(resource: Resource) -> bool:
	return (
		ResourceLoader.load(resource.resource_path, "", ResourceLoader.CACHE_MODE_REPLACE) != null
	)
