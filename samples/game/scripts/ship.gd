# SPDX-License-Identifier: MIT
class_name Ship
extends RigidBody3D
## A body that a helm drives, with a hull that can be holed and one gun. Its bow is -Z.

signal sunk

const FULL_HULL := 100.0
const GUN_RANGE := 90.0

var helm := LandbakeHelm.new()
var hull := FULL_HULL
var shot_damage := 4.0
var reload_seconds := 4.0
## What is seen of it, which rolls and heels while the body stays level.
var model: Node3D

var _effects: Effects
var _wake: CPUParticles3D
var _age := 0.0
var _loaded_at := 0.0


func _physics_process(delta: float) -> void:
	_age += delta
	var speed := linear_velocity.length()
	model.rotation.z = 0.03 * sin(1.3 * _age) - 0.02 * angular_velocity.y * speed
	model.rotation.x = 0.02 * sin(0.9 * _age) + 0.002 * speed
	_wake.emitting = speed > 2


## Call this once, when the ship is in the tree and in its place.
func rig(fleet: LandbakeFleetNode, effects: Effects, spec: LandbakeShipSpec, sail_color: Color) -> void:
	var length := 2 * spec.radius if spec.radius > 0 else spec.length
	_effects = effects
	_give_weight(length)
	_build_model(length, sail_color)
	helm.spec = spec
	helm.fleet = fleet
	add_child(helm)


func hurt(amount: float) -> void:
	var was_afloat := hull > 0
	hull = maxf(hull - amount, 0)
	if was_afloat and hull == 0:
		_effects.burst(position, Shapes.WOOD, 2)
		sunk.emit()


## Does nothing while the gun is not loaded.
func fire_at(point: Vector3, on_landing: Callable) -> void:
	if _age >= _loaded_at and hull > 0:
		_loaded_at = _age + reload_seconds
		_effects.shoot(position, point).connect(on_landing)


## Aims ahead of the other ship, which can still dodge.
func attack(other: Ship) -> void:
	var aim := other.position + other.linear_velocity * position.distance_to(other.position) / Effects.SHOT_SPEED
	fire_at(aim, other.meet_shot.bind(aim, shot_damage))


func meet_shot(landing: Vector3, damage: float) -> void:
	if position.distance_to(landing) < 8:
		_effects.announce(landing, "-%d" % damage, Color.SALMON)
		hurt(damage)


func _give_weight(length: float) -> void:
	mass = 10 * length ** 3
	gravity_scale = 0
	axis_lock_linear_y = true
	axis_lock_angular_x = true
	axis_lock_angular_z = true
	physics_material_override = PhysicsMaterial.new()
	physics_material_override.friction = 0
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.17 * length
	capsule.height = length
	var shape := CollisionShape3D.new()
	shape.shape = capsule
	shape.rotation.x = PI / 2
	add_child(shape)


# It is drawn 12 m long, and then scaled.
func _build_model(length: float, sail_color: Color) -> void:
	model = Shapes.group(self)
	model.scale = Vector3.ONE * length / 12
	Shapes.ball(model, Shapes.WOOD, Vector3(2.2, 2.6, 6), Vector3(0, 1.5, 0), true).rotation.z = PI
	Shapes.ball(model, Color("c9a36a"), Vector3(1.95, 0.12, 5.6), Vector3(0, 1.5, 0))
	Shapes.box(model, Shapes.WOOD, Vector3(2.4, 1.2, 2.4), Vector3(0, 2, 3.2))
	Shapes.post(model, Shapes.WOOD, 0.16, 10.5, Vector3(0, 1.5, -0.3))
	Shapes.ball(model, sail_color, Vector3(3.4, 7.4, 0.45), Vector3(0.3, 3.8, -0.7), true).rotation.y = -0.6
	Shapes.roof(model, sail_color, Vector3(3.6, 5.5, 0.08), Vector3(0, 2.4, -3.6)).rotation.y = -1.1
	Shapes.box(model, Color("d9412b"), Vector3(0.05, 0.6, 1.8), Vector3(0, 11.7, 0.6))
	_wake = Effects.spray(self, Color(1, 1, 1, 0.35), 0.1 * length)
	_wake.position = Vector3(0, -0.06 * length, 0.4 * length)
	_wake.amount = 60
	_wake.lifetime = 2.5
	_wake.gravity = Vector3.ZERO
	_wake.direction = Vector3.BACK
	_wake.flatness = 1
	_wake.spread = 90
	_wake.initial_velocity_max = 1.5
