class_name Moment
extends RefCounted
## How a round stood just before one tick.

## The props that left the round during that tick. They wait here, out of the tree.
var departed: Array[Prop] = []

var _nodes: Array[Node] = []
var _properties: Array[Array] = []
var _values := []


## Writes down those properties of that node.
func keep(node: Node, properties: Array) -> void:
	_nodes.append(node)
	_properties.append(properties)
	for property: StringName in properties:
		var value: Variant = node.get(property)
		_values.append(value.duplicate() if value is Array else value)


## Sets every property back to what was written down.
func put_back() -> void:
	var next := 0
	for index in _nodes.size():
		for property: StringName in _properties[index]:
			_nodes[index].set(property, _values[next])
			next += 1


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for prop in departed:
			prop.free()
