# SPDX-License-Identifier: MIT
class_name LandbakeHelm
extends Node
## Makes its parent [RigidBody3D], whose bow is -Z, a ship of a fleet, and drives it by forces and torques.
##
## Points and headings are global. The ship holds still until it has an order. The fleet is told its size and its
## speeds as it enters the tree, so a later change alters only how it moves.

## It then holds still, or goes on following.
signal arrived
## There is no way, or the ship that it followed is gone. It then holds still.
signal unreachable
## It has long made no headway. It goes on trying.
signal stuck

const Drive := preload("drive.gd")
const NO_SHIP: int = -1

@export var fleet: LandbakeFleetNode:
	set(value):
		_leave()
		fleet = value
		_join()
## Turn it off for the player's ship: the others give way, and the game sets [member rudder] and
## [member throttle]. An order turns it on.
@export var steered: bool = true:
	set(value):
		var is_change: bool = value != steered
		steered = value
		if is_change:
			_stand_by()
## Turn it off where the game's own physics moves the body.
@export var applies_forces: bool = true

@export_group("Ship")
## Of a round hull. With 0, the hull has a length and a beam, and round ends.
@export_range(0, 100, 0.1, "or_greater", "suffix:m") var radius: float = 3.0
@export_range(0, 200, 0.1, "or_greater", "suffix:m") var length: float = 0.0
@export_range(0, 50, 0.1, "or_greater", "suffix:m") var beam: float = 0.0
@export_range(0.1, 50, 0.1, "or_greater", "suffix:m/s") var speed: float = 10.0
@export_range(0.1, 20, 0.1, "or_greater", "suffix:m/s²") var acceleration: float = 2.0
@export_range(0.1, 20, 0.1, "or_greater", "suffix:m/s²") var braking: float = 3.0
## At full rudder.
@export_range(0.1, 500, 0.1, "or_greater", "suffix:m") var turn_radius: float = 15.0
@export var can_go_astern: bool = true

@export_group("Water")
## How fast the hull and its keel take off a slip. A steady push of 1 m/s² carries the ship at 1 m/s over this.
@export_range(0.1, 10, 0.1, "or_greater", "suffix:/s") var grip: float = 2.0
## How fast its rate of turn comes round to the rudder's.
@export_range(0.1, 20, 0.1, "or_greater", "suffix:/s") var turn_response: float = 3.0

## From -1 to 1, positive to the right. It turns on a circle of [member turn_radius] over this.
var rudder: float = 0.0
## The speed to work up or down to, as a share of [member speed]. Negative is astern.
var throttle: float = 0.0
## As of the last physics frame.
var activity: Landbake.ShipActivity = Landbake.SHIP_ACTIVITY_HOLDING
## Its id in the fleet's core.
var ship: int = NO_SHIP
## A copy of the ship's properties. Set it to one of [method LandbakeWorld.ship_specs] for a size that the map gives.
var spec: LandbakeShipSpec:
	get:
		var copy: LandbakeShipSpec = LandbakeShipSpec.new()
		_copy_spec(self, copy)
		return copy
	set(value):
		_copy_spec(value, self)
## Null outside the tree.
var body: RigidBody3D

var _drive: Drive


func _enter_tree() -> void:
	body = get_parent() as RigidBody3D
	# The first time, a land that comes later in the scene is not yet in the tree.
	if is_node_ready():
		_join()


func _ready() -> void:
	if fleet == null or body == null:
		push_error("%s needs a fleet, and a RigidBody3D as its parent" % get_path())
	_join()


func _exit_tree() -> void:
	_leave()
	body = null


## To a point, or the nearest that is free. It arrives on the heading, if there is one and room for the turn.
func sail_to(goal: Vector3, heading: Vector3 = Vector3.ZERO) -> Landbake.Status:
	return _order(func() -> int: return fleet.core.sail_to(ship, fleet.land.to_map(goal), _bearing(heading)))


## To a berth off a city's harbour.
func sail_to_city(city_id: String, heading: Vector3 = Vector3.ZERO) -> Landbake.Status:
	return _order_at(
		city_id, func(harbor: LandbakeHarbor) -> int: return fleet.core.sail_to_harbor(ship, harbor, _bearing(heading))
	)


## From one point of a city's patrol water to another, for good.
func patrol(city_id: String) -> Landbake.Status:
	return _order_at(city_id, func(harbor: LandbakeHarbor) -> int: return fleet.core.patrol(ship, harbor))


## From one point of a circle to another, for good.
func wander(center: Vector3, circle_radius: float) -> Landbake.Status:
	return _order(func() -> int: return fleet.core.wander(ship, fleet.land.to_map(center), circle_radius))


## Keeps this many metres of water between its bow and the leader's stern.
func follow(leader: LandbakeHelm, gap: float) -> Landbake.Status:
	return _order(func() -> int: return fleet.core.follow(ship, _id_of(leader), gap))


## Cuts the quarry off, and stays within this many metres of its hull. [signal arrived] says when it first is.
func chase(quarry: LandbakeHelm, distance: float) -> Landbake.Status:
	return _order(func() -> int: return fleet.core.chase(ship, _id_of(quarry), distance))


## Stops, and keeps to that place. It still gives way.
func hold() -> Landbake.Status:
	return _order(func() -> int: return fleet.core.hold(ship))


## The fleet calls this in each physics frame.
func obey(state: LandbakeShipState, delta: float) -> void:
	if state == null:
		return
	activity = state.activity
	if steered:
		rudder = state.rudder
		throttle = state.throttle
	if applies_forces and not body.freeze and body.can_process():
		_drive.push(self, delta)
	else:
		_drive.take_way_of(body)


## The fleet calls this for each event.
func announce(news: Landbake.ShipNews) -> void:
	match news:
		Landbake.SHIP_NEWS_ARRIVED:
			arrived.emit()
		Landbake.SHIP_NEWS_UNREACHABLE:
			unreachable.emit()
		Landbake.SHIP_NEWS_STUCK:
			stuck.emit()


func _join() -> void:
	if body == null or not is_instance_valid(fleet) or fleet.renewed.is_connected(_enrol):
		return
	# Asleep, it would feel no current.
	body.can_sleep = false
	_drive = Drive.new()
	_drive.take_way_of(body)
	fleet.renewed.connect(_enrol)
	_enrol()


func _enrol() -> void:
	ship = fleet.enrol(self)
	if not steered:
		_stand_by()


func _leave() -> void:
	if is_instance_valid(fleet) and fleet.renewed.is_connected(_enrol):
		fleet.renewed.disconnect(_enrol)
		fleet.dismiss(self)
	ship = NO_SHIP


func _is_enrolled() -> bool:
	return ship != NO_SHIP and is_instance_valid(fleet) and fleet.is_afloat()


# Drops any order, and leaves the ship to the fleet or to the game.
func _stand_by() -> void:
	if not _is_enrolled():
		return
	if steered:
		fleet.core.hold(ship)
	else:
		fleet.core.release(ship)


func _order(give: Callable) -> Landbake.Status:
	if not _is_enrolled():
		push_error("%s is in no fleet that has a map" % name)
		return Landbake.STATUS_UNKNOWN_SHIP
	var status: Landbake.Status = give.call()
	if status == Landbake.STATUS_OK and not steered:
		# Taking the helm makes it hold, so the order is given again.
		steered = true
		give.call()
	return status


func _order_at(city_id: String, give: Callable) -> Landbake.Status:
	var harbor: LandbakeHarbor = fleet.land.world.harbor(city_id) if _is_enrolled() else null
	return Landbake.STATUS_UNKNOWN_CITY if _is_enrolled() and harbor == null else _order(give.bind(harbor))


func _bearing(heading: Vector3) -> Variant:
	if heading == Vector3.ZERO:
		return null
	return fleet.land.direction_to_map(heading)


# No ship may follow itself, so its own id has the core refuse one that is not of this fleet.
func _id_of(other: LandbakeHelm) -> int:
	return other.ship if is_instance_valid(other) and other.fleet == fleet and other.ship != NO_SHIP else ship


static func _copy_spec(from: Object, to: Object) -> void:
	for property: String in [
		"radius", "length", "beam", "speed", "acceleration", "braking", "turn_radius", "can_go_astern"
	]:
		to.set(property, from.get(property))
