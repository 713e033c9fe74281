class_name Jobs
extends RefCounted
## The four jobs, in the order that they are offered.

const ALL := [
	{
		"id": "orangery",
		"title": "THE ORANGERY",
		"prize": "THE JADE PEAR",
		"tip": "Keep to the shadows, and hold Shift to cross gravel quietly.",
	},
	{
		"id": "library",
		"title": "THE LIBRARY",
		"prize": "THE STAR ATLAS",
		"tip": "Q throws a pebble. A man who hears it will go and look.",
	},
	{
		"id": "store",
		"title": "THE BONDED STORE",
		"prize": "THE AMBER CLOCK",
		"tip": "A hound needs no light. Give it plenty of room.",
	},
	{
		"id": "gallery",
		"title": "THE GALLERY",
		"prize": "THE NIGHTJAR",
		"tip": "The beams blink. Count, then go.",
	},
]


static func id(job: int) -> String:
	return ALL[job].id


static func is_last(job: int) -> bool:
	return job == ALL.size() - 1


static func build(job: int) -> Heist:
	var heist: Heist = load("res://jobs/%s.scn" % id(job)).instantiate()
	heist.name = "Heist"
	heist.job = job
	return heist
