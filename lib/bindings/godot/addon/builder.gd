# SPDX-License-Identifier: MIT
class_name LandbakeBuilder
extends Node3D
## Puts buildings on islands' build grids, and keeps them in the game's save.
##
## While it is aimed, it draws the grid on the ground, a ghost of the building in green, yellow or red, and the
## cells that are in the way. The game draws the buildings themselves, on [signal raised].

## A building stands, with its front along +Z. It is new after [method build], and not when it comes from a save.
signal raised(type: LandbakeBuildingType, pose: Transform3D, size: Vector2, is_new: bool)
## The map or the game has changed, so every building is gone. Those that stand now are raised next.
signal cleared

const GridDrawing := preload("grid_drawing.gd")

@export var features: LandbakeFeatures
@export_range(0.1, 50, 0.1, "or_greater", "suffix:m") var ghost_height: float = 5.0

## What the ghost is: one of [method LandbakeWorld.building_types].
var type: LandbakeBuildingType
## Quarter turns.
var turns: int = 0
## Your own rule, asked of a building that the grid allows. It takes the island's [LandbakeSite] and the
## [LandbakeBuilding], and gives false to refuse it.
var permits: Callable
## How the ghost fits, since the last [method aim].
var fit: Landbake.Fit = Landbake.FIT_BLOCKED
## What is in the ghost's way, as bits of [enum Landbake.Obstacle]. It is 0 where only [member permits] refuses.
var obstacles: int = 0

var _sites: Dictionary[LandbakeIsland, LandbakeSite] = {}
var _game: LandbakeGame
var _map: LandbakeMap
var _island: LandbakeIsland
var _ghost: LandbakePlacement
var _drawing := GridDrawing.new()


func _ready() -> void:
	add_child(_drawing, false, INTERNAL_MODE_BACK)
	if features == null:
		push_error("%s needs its features" % get_path())
		return
	features.placed.connect(_follow_game)
	if features.is_started():
		# Deferred, so that whoever adds this node can first connect to its signals.
		_follow_game.call_deferred()


## Moves the ghost to where a segment first meets the ground, as from the camera through the mouse.
func aim(from: Vector3, to: Vector3) -> void:
	put_away()
	var land := features.land
	var ground := land.pick(from, to)
	if type == null or ground == null or site_of(ground.island) == null:
		return
	_island = ground.island
	_ghost = _island.snap(type, land.to_map(ground.position), posmod(turns, 4))
	var verdict := _sites[_island].check(_ghost.building)
	if verdict.fit != Landbake.FIT_BLOCKED and (not permits or permits.call(_sites[_island], _ghost.building)):
		fit = verdict.fit
	obstacles = verdict.obstacles
	_drawing.show_grid(land, _island, _island.cell_at(land.to_map(ground.position)), verdict.cells)
	var footprint := _size_of(_island, type)
	_drawing.show_ghost(_pose_of(_ghost), Vector3(footprint.x, ghost_height, footprint.y), fit)


## Hides the grid and the ghost, until the next [method aim].
func put_away() -> void:
	_drawing.hide()
	fit = Landbake.FIT_BLOCKED
	obstacles = Landbake.OBSTACLE_OFF_ISLAND


## Builds where the ghost is, and gives false unless it was green.
func build() -> bool:
	if fit != Landbake.FIT_ALLOWED:
		return false
	var site := _sites[_island]
	site.place(_ghost.building)
	_game.set_buildings(_map.name, _island.id, site.buildings())
	put_away()
	_raise(_island, _ghost.building, true)
	return true


## An island's buildings, for walks round them. Null where it has no build grid, and before the game starts.
func site_of(island: LandbakeIsland) -> LandbakeSite:
	return _sites.get(island)


## Those of this map that have a build grid.
func islands() -> Array[LandbakeIsland]:
	return _sites.keys()


func _follow_game() -> void:
	if _game == features.game and _map == features.land.map:
		return
	_game = features.game
	_map = features.land.map
	put_away()
	_sites.clear()
	for island in _map.world.islands():
		var terrain := _map.world.terrain(island)
		if terrain and terrain.cell_size > 0:
			_sites[island] = island.open_site(_game.buildings(_map.name, island.id))
	cleared.emit()
	for island in _sites:
		for building in _sites[island].buildings():
			_raise(island, building, false)


func _raise(island: LandbakeIsland, building: LandbakeBuilding, is_new: bool) -> void:
	for each in _map.world.building_types():
		if each.id == building.type:
			raised.emit(each, _pose_of(island.placement_of(building)), _size_of(island, each), is_new)


func _pose_of(placement: LandbakePlacement) -> Transform3D:
	var land := features.land
	var facing := Basis.looking_at(land.direction_to_scene(placement.forward), land.global_basis.y, true)
	return Transform3D(facing, land.to_scene_3d(placement.position))


func _size_of(island: LandbakeIsland, of_type: LandbakeBuildingType) -> Vector2:
	return Vector2(of_type.width, of_type.depth) * _map.world.terrain(island).cell_size
