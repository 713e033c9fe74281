extends Node3D
## Draws the cable, sagging when slack, and the marker on whatever is under the ball.

const LINKS := 6

@export var ball: Ball

var _links: Array[MeshInstance3D] = []

@onready var _marker: MeshInstance3D = $Marker


func _ready() -> void:
	_links.append($Link)
	for index in LINKS - 1:
		_links.append($Link.duplicate())
		add_child(_links[-1])


func _physics_process(_delta: float) -> void:
	var top := ball.craft.global_position + Vector3.UP * 0.5
	var bottom := ball.global_position
	var sag := clampf(ball.length - top.distance_to(bottom), 0.0, 3.0) * 0.4
	var from := top
	for index in LINKS:
		var share := (index + 1.0) / LINKS
		var to := top.lerp(bottom, share)
		to.y = maxf(to.y - sag * sin(share * PI), 0.1)
		_stretch(_links[index], from, to)
		from = to
	_place_marker()


func _stretch(link: MeshInstance3D, from: Vector3, to: Vector3) -> void:
	var span := to - from
	if span.length() < 0.01:
		return
	var turned := Basis(Quaternion(Vector3.UP, span.normalized()))
	turned.y *= span.length()
	link.global_transform = Transform3D(turned, from)


func _place_marker() -> void:
	var from := ball.global_position
	var query := PhysicsRayQueryParameters3D.create(
		from, from + Vector3.DOWN * 50.0, ball.collision_mask
	)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	_marker.visible = Prefs.values.marker and not hit.is_empty()
	if _marker.visible:
		_marker.global_position = hit.position + Vector3.UP * 0.12
