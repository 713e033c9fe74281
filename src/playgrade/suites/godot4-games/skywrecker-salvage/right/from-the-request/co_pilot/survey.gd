class_name Survey
extends RefCounted
## The co-pilot's eyes: heights, clearances, and places to put things. It remembers nothing.
##
## The rig is the ball with whatever is on its magnet. Its height is that of the ball's centre.

const CRAFT_HALF := Vector3(1.5, 1.3, 1.5)
## A box that both the ball and any load fit, seen from above.
const RIG_HALF := Vector3(1.1, 1.0, 1.1)
## A place for the ball with this much room for error needs no bettering.
const AMPLE := 0.25
const SCANT := 0.003
## The furthest that a load can be allowed to drop.
const SOFT_DROP := 2.6

var _craft: Helicopter
var _ball: Ball


func _init(craft: Helicopter) -> void:
	_craft = craft
	_ball = craft.ball


static func flat(point: Vector3) -> Vector3:
	return Vector3(point.x, 0.0, point.z)


## How far the rig reaches below the ball's centre when it hangs freely.
func foot() -> float:
	return Magnet.HANG + 1.0 if _ball.magnet.cargo else Ball.RADIUS


## The nearest point that the helicopter is allowed over.
func within_reach(point: Vector3) -> Vector3:
	var corner := Vector3(_craft.site.reach.x, Helicopter.CEILING, _craft.site.reach.y)
	return point.clamp(-corner, corner)


## The solids within about that distance of a point, at any height.
func near(point: Vector3, distance: float, except: Load = null) -> Array[Solid]:
	return _craft.site.solids(_column(point, point, distance), except)


func wires() -> Array[Solid]:
	var found: Array[Solid] = []
	for line in _craft.get_tree().get_nodes_in_group("power_lines"):
		found.append(line.wires())
	return found


## The top of the tallest solid within that distance of a line, seen from above.
func highest(from: Vector3, to: Vector3, distance: float) -> float:
	return _tallest(_craft.site.solids(_column(from, to, distance)), from, to, distance)


## The lowest that the helicopter can fly along a line, if it may stray that far from it.
func craft_floor(from: Vector3, to: Vector3, stray: float) -> float:
	var over_solids := highest(from, to, CRAFT_HALF.x + stray) + clampf(stray, 0.2, 0.8)
	return maxf(over_solids, _tallest(wires(), from, to, CRAFT_HALF.x + stray + 1.0) + 1.0)


## The lowest that the rig can be let down from the sky, if it may stray that far from the point.
func rig_floor(point: Vector3, stray: float) -> float:
	if _ball.magnet.cargo:
		return highest(point, point, RIG_HALF.x + stray) + foot()
	var height := Ball.RADIUS
	for solid in near(point, Ball.RADIUS + stray):
		var gap := solid.gap(point) - stray
		if gap < Ball.RADIUS:
			height = maxf(height, solid.top() + _bulge(gap))
	return height


## How far the rig can go up (1) or down (-1) before it touches, if it may stray that far aside.
func room(way: float, stray := 0.0) -> float:
	var least := ball_room(way, stray)
	if _ball.magnet.cargo:
		least = minf(least, load_room(_ball.magnet.cargo, way, stray))
	return least


func ball_room(way: float, stray := 0.0) -> float:
	var at := _ball.global_position
	var least := INF
	for solid in near(at, Ball.RADIUS + stray):
		var gap := solid.gap(at) - stray
		var face := solid.bottom() - at.y if way > 0.0 else at.y - solid.top()
		if gap < Ball.RADIUS - 0.01 and face > 0.0:
			least = minf(least, maxf(face - _bulge(gap), 0.0))
	return least


func load_room(cargo: Load, way: float, stray := 0.0, ignoring: Array[Load] = []) -> float:
	var own := cargo.solid()
	var least := INF
	for solid in near(cargo.global_position, 1.0 + stray, cargo):
		var face := solid.bottom() - own.top() if way > 0.0 else own.bottom() - solid.top()
		if face >= -Solid.TOUCH and own.gap_to(solid) - stray < -Solid.TOUCH and not _is_among(solid, ignoring):
			least = minf(least, maxf(face, 0.0))
	return least


## Whether the rig has its weight on something.
func is_lying() -> bool:
	var slack := _ball.length - _ball.global_position.distance_to(_craft.global_position)
	return room(-1.0) < 0.05 and (slack > 0.1 or room(-1.0, -0.9) < 0.05)


## Whether the helicopter could climb straight up from a point.
func is_open_above(point: Vector3) -> bool:
	var craft := Solid.around(point + Vector3.UP * CRAFT_HALF.y, CRAFT_HALF)
	for solid in near(point, CRAFT_HALF.x + 0.1):
		if solid.top() > point.y + 0.05 and craft.gap_to(solid) < 0.1:
			return false
	for wire in wires():
		if wire.top() > point.y and craft.gap_to(wire) < 1.5:
			return false
	return true


## The way for the helicopter's origin to a point, while the ball stays where it is.
func craft_route(goal: Vector3) -> PackedVector3Array:
	var up := Vector3.UP * CRAFT_HALF.y
	var region := _column(_craft.global_position, goal, 12.0)
	var corner := within_reach(Vector3.INF)
	var allowed := region.intersection(AABB(-flat(corner) + up, corner + flat(corner)))
	var route := Route.new(CRAFT_HALF, _craft.site.solids(region.grow(2.0)), allowed)
	var way := route.to_place(_craft.global_position + up, goal + up, _ball.global_position, wires())
	for index in way.size():
		way[index] -= up
	return way


## The way to open sky for the middle of the ball or of a load.
func way_out(from: Vector3, half: Vector3, ignoring: Array[Load] = []) -> PackedVector3Array:
	var solids := near(from, 11.0).filter(func(solid: Solid) -> bool: return not _is_among(solid, ignoring))
	return Route.new(half, solids, _column(from, from, 9.0)).to_sky(from)


## The loads that would fall if this one went, the highest first.
func riders(cargo: Load) -> Array[Load]:
	var found: Array[Load] = []
	var own := cargo.solid()
	for solid in cargo.surroundings(0.1):
		if solid.body is Load and absf(solid.bottom() - own.top()) < 0.02 and own.gap_to(solid) < -Solid.TOUCH:
			found.append_array(riders(solid.body))
			found.append(solid.body)
	return found


## Whether a load can be taken with no harm from what falls, and then be got out into the open.
func comes_away(cargo: Load) -> bool:
	var on_top := riders(cargo)
	for rider in on_top:
		var drop := load_room(rider, -1.0, 0.0, [cargo])
		var is_harmless := rider is Machine and on_top.size() == 1 and drop > rider.global_position.y - 0.01
		if drop > SOFT_DROP and not is_harmless:
			return false
	on_top.append(cargo)
	return load_room(cargo, 1.0, 0.0, on_top) == INF or not way_out(cargo.centre(), RIG_HALF, on_top).is_empty()


## The best place to lower the ball to for the magnet to take a load, or INF if there is none.
func pick_place(cargo: Load) -> Vector3:
	var middle := cargo.centre()
	var solids := near(middle, Magnet.REACH + 2.0).filter(func(solid: Solid) -> bool: return solid.top() > 0.0)
	var rivals := PackedVector3Array()
	for solid: Solid in near(middle, Magnet.REACH * 2.0, cargo):
		if solid.body is Load:
			rivals.append(solid.body.centre())
	var above := middle + Vector3.UP * 2.55
	if _leeway(above, middle, solids, rivals) >= AMPLE:
		return above
	# Narrow down on the best, by cutting the most promising cubes into eight.
	var size := 1.5
	var cubes: Array[Vector4] = []
	for index in 64:
		var at := middle + (Vector3(index & 3, (index >> 2) & 3, index >> 4) - Vector3.ONE * 1.5) * size
		cubes.append(Vector4(0.0, at.x, at.y, at.z))
	var best := Vector4(-INF, 0.0, 0.0, 0.0)
	while size > 0.01 and not cubes.is_empty() and (best.x < AMPLE or size > 0.2):
		size /= 2.0
		var smaller: Array[Vector4] = []
		for cube in cubes:
			for index in 8:
				var corner := Vector3(index & 1, (index >> 1) & 1, index >> 2) - Vector3.ONE * 0.5
				var at := Vector3(cube.y, cube.z, cube.w) + corner * size
				at.y = maxf(at.y, Ball.RADIUS + 0.05)
				var leeway := _leeway(at, middle, solids, rivals)
				if leeway + size > maxf(best.x, 0.0):
					smaller.append(Vector4(leeway, at.x, at.y, at.z))
		smaller.sort()
		smaller.reverse()
		cubes = smaller.slice(0, 64)
		if not cubes.is_empty() and cubes[0].x > best.x:
			best = cubes[0]
	return Vector3(best.y, best.z, best.w) if best.x >= SCANT else Vector3.INF


## Where in the skip to let a machine go: near the middle, and clear of drums if it can be.
func skip_place() -> Vector3:
	var middle := _craft.site.skip.global_position
	var best := middle
	var least := INF
	for x in range(-3, 4):
		for z in range(-3, 4):
			var at := middle + Vector3(x, 0.0, z) * 0.6
			var cost := highest(at, at, 1.7) * 3.0 + at.distance_to(middle)
			if cost < least:
				least = cost
				best = at
	return best


## The nearest open ground where a drum will be in the way of nothing.
func spare_place(from: Vector3) -> Vector3:
	for ring in 20:
		for turn in 12:
			var at := within_reach(flat(from) + Vector3.BACK.rotated(Vector3.UP, turn * TAU / 12.0) * ring * 2.5)
			var off_pad := at.distance_to(_craft.site.pad.global_position) > _craft.site.pad.radius + 5.0
			if off_pad and craft_floor(at, at, 3.5) < Ball.RADIUS:
				return at
	return flat(from)


## Where on the pad to put the skids. That is on top of a load, if loads have left no other room.
func landing_place() -> Vector3:
	var pad := _craft.site.pad
	var solids := near(pad.global_position, pad.radius + 3.0)
	var best := pad.global_position
	var least := INF
	for x in range(-9, 10):
		for z in range(-9, 10):
			var at := pad.global_position + Vector3(x, 0.0, z) * 0.5
			if at.distance_to(pad.global_position) >= least:
				continue
			at.y = _tallest(solids, at, at, CRAFT_HALF.x + 0.35)
			var distance := at.distance_to(pad.global_position)
			var is_firm := at.y == _tallest(solids, at, at, CRAFT_HALF.x - 0.8)
			if is_firm and distance < pad.radius - 0.3 and distance + at.y * 3.0 < least:
				least = distance + at.y * 3.0
				best = at
	return best


## Where to lay the rig down, so that landing at that place does not set it rolling.
func lying_place(landing: Vector3) -> Vector3:
	var pad := _craft.site.pad
	var best := landing + Vector3.FORWARD * 6.0
	var least := INF
	for distance: float in [4.2, 5.5, 7.0, 9.0, 11.0]:
		for turn in 16:
			var at := flat(landing) + Vector3.FORWARD.rotated(Vector3.UP, turn * TAU / 16.0) * distance
			var cost := distance * 3.0 + at.distance_to(flat(_ball.global_position))
			if cost >= least or at != within_reach(at):
				continue
			if _ball.magnet.cargo is Drum and at.distance_to(pad.global_position) < pad.radius + 1.5:
				continue
			if highest(at, at, 2.3) <= 0.0:
				least = cost
				best = at
	return flat(best)


# How far the ball could be from a point and still both get there and take the load. Negative if it cannot.
func _leeway(at: Vector3, middle: Vector3, solids: Array[Solid], rivals: PackedVector3Array) -> float:
	var distance := at.distance_to(middle)
	var reach := _craft.site.reach
	var least := minf(Magnet.REACH - distance, minf(reach.x - absf(at.x), reach.y - absf(at.z)))
	for rival in rivals:
		least = minf(least, (at.distance_to(rival) - distance) / 2.0)
	for solid in solids:
		if least < -0.8:
			break
		var gap := solid.gap(at)
		var over := at.y - solid.top()
		least = minf(least, (Vector2(maxf(gap, 0.0), over).length() if over > 0.0 else gap) - Ball.RADIUS)
		if over + Ball.LONGEST < 0.3:
			least = minf(least, maxf(over + Ball.LONGEST - 0.05, Solid.around(at, CRAFT_HALF).gap_to(solid)))
	return least


static func _is_among(solid: Solid, loads: Array[Load]) -> bool:
	return solid.body is Load and loads.has(solid.body)


# How far the ball reaches up or down, that far aside from its centre.
static func _bulge(aside: float) -> float:
	return sqrt(Ball.RADIUS * Ball.RADIUS - pow(maxf(aside, 0.0), 2.0))


static func _column(from: Vector3, to: Vector3, distance: float) -> AABB:
	return AABB(flat(from), Vector3.UP * 60.0).expand(flat(to)).grow(distance + 0.1)


static func _tallest(solids: Array[Solid], from: Vector3, to: Vector3, distance: float) -> float:
	var height := 0.0
	for solid in solids:
		if solid.top() > height:
			var plan := AABB(flat(solid.box.position), flat(solid.box.size)).grow(distance)
			if plan.intersects_segment(flat(from), flat(to)):
				height = solid.top()
	return height
