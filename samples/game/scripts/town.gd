# SPDX-License-Identifier: MIT
class_name Town
extends Node3D
## Building on an island, and a walker who goes round what is built.

const LANDING_RANGE := 150.0
const PAN_SPEED := 45.0
const WALKING_SPEED := 2.5
const STEEPEST_WALK := 35.0
const ROOFS: Array[Color] = [Color("b5482f"), Color("3f6f9e"), Color("c9892f")]

var is_building := false
## The points that the walker has yet to pass.
var way: PackedVector3Array = []

var _mouse: Vector2
var _island: LandbakeIsland
# The two points of the map between which the walker goes. The first is the one that it makes for.
var _errand: Array[Vector2] = []
var _buildings: Node3D = Shapes.group(self)
var _walker: Node3D = Shapes.group(self)

@onready var _builder: LandbakeBuilder = %Builder
@onready var _land: LandbakeLand = %Land
@onready var _camera: Lookout = %Camera
@onready var _player: Player = %Player


func _ready() -> void:
	Shapes.post(_walker, Color("d9412b"), 0.7, 2, Vector3.ZERO, 0.4)
	Shapes.ball(_walker, Color("f0c8a0"), Vector3.ONE * 0.5, Vector3.UP * 2.4)
	_builder.cleared.connect(_settle)
	_builder.raised.connect(_raise)
	_player.sunk.connect(_set_building.bind(false))
	_builder.permits = _leaves_a_way


func _process(delta: float) -> void:
	if not is_building:
		return
	var keys := Keys.direction()
	var next := _camera.focus + Vector3(keys.x, 0, keys.y).rotated(Vector3.UP, _camera.rotation.y) * PAN_SPEED * delta
	if _land.ground(next):
		_camera.focus = _land.ground(next).position
	_builder.aim(_camera.project_ray_origin(_mouse), _camera.project_position(_mouse, 1000))


func _physics_process(delta: float) -> void:
	if way.is_empty():
		return
	_walker.position = _walker.position.move_toward(way[0], WALKING_SPEED * delta)
	if _walker.position == way[0]:
		way.remove_at(0)
	if way.is_empty():
		_errand.reverse()
		_find_way()


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if event is InputEventMouseMotion:
		_mouse = (event as InputEventMouseMotion).position
	elif event.is_action_pressed(&"build"):
		_set_building(not is_building and is_near())
	elif is_building and event.is_action_pressed(&"turn"):
		_builder.turns += 1
	elif is_building and event.is_action_pressed(&"next"):
		var types := _land.world.building_types()
		var names := types.map(func(type: LandbakeBuildingType) -> String: return type.name)
		_builder.type = types[(names.find(_builder.type.name) + 1) % types.size()]
	elif is_building and click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_builder.build()


func is_near() -> bool:
	return _island in _land.world.islands_near(_land.to_map(_player.position), LANDING_RANGE)


## What the ghost is, and why it cannot be built.
func advice() -> String:
	var type := _builder.type
	if _builder.fit == Landbake.FIT_NEEDS_BUILDING:
		var is_needed := func(other: LandbakeBuildingType) -> bool: return other.id == type.needs
		var needed: LandbakeBuildingType = _land.world.building_types().filter(is_needed).front()
		return "%s: it needs a %s within %d m" % [type.name, needed.name, type.within]
	if _builder.obstacles == Landbake.OBSTACLE_TOO_STEEP:
		return "%s: the ground is too steep" % type.name
	if _builder.fit == Landbake.FIT_BLOCKED and _builder.obstacles == 0:
		return "%s: it would block the walker's way" % type.name
	return type.name + (": click to build" if _builder.fit == Landbake.FIT_ALLOWED else ": there is no room")


func _set_building(is_on: bool) -> void:
	is_building = is_on
	_player.heeds_keys = not is_on
	_builder.put_away()
	_camera.focus = _walker.position if is_on else Vector3.INF
	if is_on:
		_player.stop()


func _settle() -> void:
	_set_building(false)
	Shapes.clear(_buildings)
	way = []
	_island = _builder.islands().front() if _builder.islands() else null
	_walker.visible = _island != null
	if _island == null:
		return
	_builder.type = _land.world.building_types()[0]
	# Places come row by row, so these two lie across the island, and a save's buildings cannot move them.
	var cells := _island.open_site([]).places(_builder.type, 0, Landbake.FIT_NEEDS_BUILDING)
	_errand.assign([0.2, 0.8].map(func(share: float) -> Vector2:
		return _land.to_map(_land.to_scene_3d(_island.facts(cells[int(share * cells.size())]).center))))
	_walker.position = _land.ground(_land.to_scene(_errand[1])).position
	_find_way()


func _find_way() -> void:
	var walk := _builder.site_of(_island).walk(_land.to_map(_walker.position), _errand[0], STEEPEST_WALK)
	way = _land.map_to_scene() * walk.points if walk else PackedVector3Array()


func _leaves_a_way(site: LandbakeSite, building: LandbakeBuilding) -> bool:
	var here := _land.to_map(_walker.position)
	return _errand.all(func(end: Vector2) -> bool: return not site.cuts(building, here, end, STEEPEST_WALK))


func _raise(type: LandbakeBuildingType, pose: Transform3D, size: Vector2, is_new: bool) -> void:
	var building := Shapes.group(_buildings)
	building.transform = pose
	var height := 1.5 + size.x / 3
	# The walls reach into the ground, which may slope.
	Shapes.box(building, Shapes.CANVAS, Vector3(size.x - 0.6, 2 * height, size.y - 0.6))
	Shapes.roof(building, ROOFS[type.id % ROOFS.size()], Vector3(size.x, size.x / 2.5, size.y), Vector3.UP * height)
	Shapes.box(building, Shapes.WOOD, Vector3(1, 3.6, 0.2), Vector3(0, 0, size.y / 2 - 0.3))
	if is_new:
		var growth := building.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		growth.tween_property(building, "scale", Vector3.ONE, 0.7).from(Vector3.ONE * 0.05)
		(%Effects as Effects).burst(pose.origin, Color(0.8, 0.72, 0.55, 0.8))
		_find_way()
