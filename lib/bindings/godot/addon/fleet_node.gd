# SPDX-License-Identifier: MIT
class_name LandbakeFleetNode
extends Node
## Steers each ship that has a [LandbakeHelm] round the land, its barriers and obstacles, and the other ships.
##
## It works once in each physics frame. When the land's map changes, each ship loses its order.

## There is a new [member core], or none, and each helm joins again.
signal renewed

@export var land: LandbakeLand:
	set(value):
		if is_instance_valid(land):
			land.map_changed.disconnect(_renew)
		land = value
		if land:
			land.map_changed.connect(_renew)
		_renew()
## Chooses where patrols and rovers go. Set it before giving orders, since they are lost.
@export var random_seed: int = 0:
	set(value):
		random_seed = value
		_renew()
## The steps of route search that all ships share in one physics frame.
@export_range(1, 100_000, 1, "or_greater") var search_budget: int = 1000:
	set(value):
		search_budget = value
		if core:
			core.set_search_budget(value)

## The fleet itself, in the map's coordinates. Null while there is no map.
var core: LandbakeFleet

var _helms: Dictionary[int, LandbakeHelm] = {}


func _ready() -> void:
	if land == null:
		push_error("%s needs a land" % get_path())


func _physics_process(delta: float) -> void:
	if not is_afloat():
		return
	var scene_to_map: Transform3D = land.map_to_scene().affine_inverse()
	for ship: int in _helms:
		_report(ship, _helms[ship].body, scene_to_map)
	core.update(delta, land.standing_mask(), land.obstacles)
	for ship: int in _helms:
		_helms[ship].obey(core.state(ship), delta)
	_announce_events()


## Whether it has a map, and a place in the scene.
func is_afloat() -> bool:
	return core != null and is_instance_valid(land) and land.is_inside_tree()


## Gives the ship's id, or [constant LandbakeHelm.NO_SHIP]. A helm calls this and [method dismiss] itself.
func enrol(helm: LandbakeHelm) -> int:
	if not is_afloat():
		return LandbakeHelm.NO_SHIP
	var bow: Vector2 = land.direction_to_map(-helm.body.global_basis.z)
	var ship: int = core.add(helm.spec, land.to_map(helm.body.global_position), bow)
	if Landbake.last_status() != Landbake.STATUS_OK:
		return LandbakeHelm.NO_SHIP
	_helms[ship] = helm
	return ship


func dismiss(helm: LandbakeHelm) -> void:
	if _helms.get(helm.ship) == helm:
		_helms.erase(helm.ship)
		core.remove(helm.ship)


func _renew() -> void:
	_helms.clear()
	core = LandbakeFleet.create(land.world, absi(random_seed)) if is_instance_valid(land) and land.map else null
	if core:
		core.set_search_budget(search_budget)
	renewed.emit()


func _report(ship: int, body: RigidBody3D, scene_to_map: Transform3D) -> void:
	var pose: Transform3D = scene_to_map * body.global_transform
	var bow: Vector3 = -pose.basis.z
	var velocity: Vector3 = scene_to_map.basis * body.linear_velocity
	core.report(ship, Vector2(pose.origin.x, pose.origin.z), Vector2(bow.x, bow.z), Vector2(velocity.x, velocity.z))


# What a signal calls may remove ships, or change the map.
func _announce_events() -> void:
	while core:
		var event: LandbakeShipEvent = core.next_event()
		if event == null:
			return
		if event.ship in _helms:
			_helms[event.ship].announce(event.news)
