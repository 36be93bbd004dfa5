# SPDX-License-Identifier: MIT
extends RefCounted
## The forces of a ship's engine, keel and rudder, on the level.
##
## It keeps the ship's way through the water, and drags the body toward that alike in each direction. So an outside
## force adds a drift, as a current does, where a drive that held the speed over the ground would cancel it.

## A ship that is held back by more than this share of its full speed has hit something, and loses its way.
const MOST_DRIFT: float = 0.5

# In m/s ahead, through the water.
var _way: float = 0.0


func take_way_of(body: RigidBody3D) -> void:
	_way = body.linear_velocity.dot(_bow_of(body))


func push(helm: LandbakeHelm, delta: float) -> void:
	var body: RigidBody3D = helm.body
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(body.get_rid())
	if state == null or delta <= 0:
		return
	var bow: Vector3 = _bow_of(body)
	var velocity: Vector3 = state.linear_velocity.slide(Vector3.UP)
	var ahead: float = velocity.dot(bow)
	var old_way: float = clampf(_way, ahead - MOST_DRIFT * helm.speed, ahead + MOST_DRIFT * helm.speed)
	_way = _way_after(helm, old_way, delta)

	var thrust: Vector3 = bow * (_way - old_way) / delta
	var keel: Vector3 = Vector3.UP.cross(bow) * state.angular_velocity.y * _way
	var drag: Vector3 = (bow * old_way - velocity) * minf(helm.grip, 1 / delta)
	# The grip takes the place of the body's own damping, which would keep it below its speed.
	state.apply_central_force((thrust + keel + drag + velocity * state.total_linear_damp) * body.mass)
	_turn(helm, state, delta)


func _turn(helm: LandbakeHelm, state: PhysicsDirectBodyState3D, delta: float) -> void:
	var inverse_inertia: float = state.inverse_inertia_tensor.y.y
	if inverse_inertia <= 0 or helm.turn_radius <= 0:
		return
	var rate: float = state.angular_velocity.y
	var wanted: float = -clampf(helm.rudder, -1, 1) * _way / helm.turn_radius
	var change: float = (wanted - rate) * minf(helm.turn_response, 1 / delta) + rate * state.total_angular_damp
	state.apply_torque(Vector3.UP * change / inverse_inertia)


# A ship brakes to a stop before it gathers way in the other direction.
static func _way_after(helm: LandbakeHelm, way: float, delta: float) -> float:
	var wanted: float = clampf(helm.throttle, -1 if helm.can_go_astern else 0, 1) * helm.speed
	if way * (wanted - way) < 0:
		return move_toward(way, wanted if way * wanted > 0 else 0.0, helm.braking * delta)
	return move_toward(way, wanted, helm.acceleration * delta)


static func _bow_of(body: RigidBody3D) -> Vector3:
	return (-body.global_basis.z).slide(Vector3.UP).normalized()
