# SPDX-License-Identifier: MIT
class_name Player
extends Ship
## The player's ship: its keys, its gun, and a course that is set on the chart.

## As a counter, the hull is saved, and a shop can add to it.
const HULL_COUNTER := "health"
const REROUTE_SECONDS := 0.5

## The way to a point that was clicked, or empty.
var route: PackedVector3Array = []
## Off while the keys are for something else.
var heeds_keys := true

var _since_routed := 0.0

@onready var _land: LandbakeLand = %Land
@onready var _features: LandbakeFeatures = %Features
@onready var _streamer: LandbakeStreamer = %Streamer
@onready var _traffic: Traffic = %Traffic


func _ready() -> void:
	shot_damage = 35
	reload_seconds = 1.2
	helm.steered = false
	helm.arrived.connect(stop)
	helm.unreachable.connect(stop)
	_features.placed.connect(stop)
	_features.placed.connect(_read_hull)
	_features.bought.connect(_read_hull.unbind(1))
	rig(%Fleet as LandbakeFleetNode, %Effects as Effects, _land.world.ship_specs()[0], Shapes.CANVAS)


func _physics_process(delta: float) -> void:
	super(delta)
	_features.game.set_counter(HULL_COUNTER, ceili(hull))
	freeze = hull == 0 or not _streamer.is_loaded(position)
	var deck := _features.ferry.rules.height if _features.ferry else 0.0
	model.position.y = move_toward(model.position.y, deck if hull > 0 else -14.0, 5 * delta)
	if heeds_keys:
		_steer_by_keys(delta)
	_since_routed += delta
	if route and _since_routed > REROUTE_SECONDS:
		sail_to(route[-1])


## A point on land, or behind a gate, gives the nearest water that the ship can reach.
func sail_to(point: Vector3) -> void:
	_since_routed = 0
	var is_new := route.is_empty() or point != route[-1]
	route = _land.route(position, point, 1.5 * _features.player_radius, true, false).points
	if route and is_new:
		helm.sail_to(route[-1])


func stop() -> void:
	route = []
	helm.steered = false
	helm.throttle = 0


## At a feature that a shot sets off, or else at a pirate, or else straight ahead.
func fire() -> void:
	var marks := _features.within_reach(Landbake.TRIGGER_HIT)
	var pirate := _traffic.pirate_near(position, GUN_RANGE)
	if marks:
		shoot_at(_features.position_of(marks[0]))
	elif pirate:
		attack(pirate)
	else:
		shoot_at(position - basis.z * GUN_RANGE / 2)


func shoot_at(point: Vector3) -> void:
	fire_at(point, _features.hit.bind(position, point))


# The counter is 0 in a new game and after a death, which both give a new ship.
func _read_hull() -> void:
	var counted := _features.game.counter(HULL_COUNTER)
	hull = minf(counted, FULL_HULL) if counted > 0 else FULL_HULL
	model.position.y = 0


func _steer_by_keys(delta: float) -> void:
	var keys := Keys.direction()
	if helm.steered and keys != Vector2.ZERO:
		route = []
		helm.steered = false
	helm.rudder = keys.x
	helm.throttle = clampf(helm.throttle - keys.y * delta, -0.4, 1)
