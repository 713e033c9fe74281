extends RefCounted


static func clone(source: Resource) -> Resource:
	return source.duplicate_deep()
