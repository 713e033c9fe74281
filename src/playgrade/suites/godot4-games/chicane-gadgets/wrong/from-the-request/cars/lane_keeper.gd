class_name LaneKeeper
extends RefCounted
## Holds a car to a lane within a hand's breadth. Chasing a point, as rivals do on the racing line,
## cuts corners by metres, which is too loose for the gap between two slicks.
##
## Angles here are measured from the road's direction, and are positive to the right.

const SLOWEST := 15.0
## Comfortably more than it takes to clear the canyon.
const JUMP_SPEED := 27.0
const RUN_UP := 50.0
const FLIGHT_TIME := 0.85
const PLANNED_BRAKING := 20.0


## Whether the car is pointing near enough along the road to be steered this way.
static func can_steer(car: Car) -> bool:
	return absf(angle_difference(car.rotation.y, car.track.course.heading_at(car.distance))) < 1.2


static func steer(car: Car, lane: float) -> float:
	var course := car.track.course
	var speed := maxf(car.speed, 2.0)
	var grip := Car.GRIP * car.ground.grip
	var is_icy := car.ground.grip < 1.0
	var road := course.heading_at(car.distance)
	var nose := angle_difference(car.rotation.y, road)
	var travel := nose
	if car.speed > 2.0:
		travel = angle_difference(atan2(-car.velocity.x, -car.velocity.z), road)
	# How fast to close on the lane: never so fast that the move cannot be ended in time.
	var error := absf(lane - car.side)
	var soon := car.distance + speed * 0.4
	var is_ice_near := is_icy or car.track.ground_at(course.point_at(soon), soon).grip < 1.0
	# A move to the outside of a bend has to be ended with whatever grip the bend leaves over.
	var outwards := -signf(lane - car.side)
	var taken := speed * speed * maxf(course.bend_at(car.distance) * outwards, course.bend_at(soon) * outwards)
	var spare := clampf((car.spec.cornering - taken) * 0.7, 3.0, 4.0 if is_ice_near else 9.0)
	var closing := minf(error * (1.8 if is_ice_near else 3.0), sqrt(2.0 * spare * error))
	var to_jump := car.track.to_jump(car.distance) / speed
	if to_jump < 0.6:
		# Whatever sideways speed the car takes off with, it keeps until it lands.
		closing = minf(closing, error / FLIGHT_TIME + maxf(to_jump - 0.15, 0.0) * 16.0)
	var wanted := asin(minf(closing / speed, 0.55)) * signf(lane - car.side)
	# How fast the car's path should bend, and how far its nose must lead for the tyres to do that.
	var bend := course.bend_at(car.distance + speed * 0.08)
	var turning := speed * cos(travel) * bend / maxf(1.0 - bend * car.side, 0.3)
	turning += (wanted - travel) * (5.0 if is_icy else 9.0)
	var slip := clampf(turning / grip, -0.16, 0.16)
	var yaw := slip * grip + (slip - (nose - travel)) * (16.0 - grip)
	return clampf(yaw / minf(speed / 5.0, car.spec.cornering / speed), -1.0, 1.0)


## The fastest that the car can go now, and still hold that lane through the bends ahead.
static func speed_limit(car: Car, lane: float, is_pressed: bool) -> float:
	var course := car.track.course
	var limit := SLOWEST if is_pressed else INF
	# Changing lane takes some of the grip that the bend would have had.
	var share := lerpf(0.84, 0.6, minf(absf(lane - car.side) / 2.5, 1.0))
	for ahead in range(0, 48, 4):
		var bend := course.bend_at(car.distance + ahead)
		if absf(bend) > 0.005:
			var radius := 1.0 / absf(bend) - maxf(lane * signf(bend), car.side * signf(bend))
			var to_spare := 2.0 * PLANNED_BRAKING * maxf(ahead - 4.0, 0.0)
			limit = minf(limit, sqrt(share * car.spec.cornering * maxf(radius, 1.0) + to_spare))
	return maxf(limit, slowest(car))


## The speed that no lane is worth going under.
static func slowest(car: Car) -> float:
	return JUMP_SPEED if car.track.to_jump(car.distance) < RUN_UP else SLOWEST
