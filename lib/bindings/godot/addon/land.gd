# SPDX-License-Identifier: MIT
class_name LandbakeLand
extends Node3D
## A map's place in the scene, with the sea queries in global coordinates.
##
## Make the imported scene a child of this node, at its origin. This node may be moved and turned, but not
## scaled. For any other query, give [member world] a point from [method to_map].

signal map_changed

## Where land, a closed barrier or an obstacle meets the sea.
class Hit:
	var position: Vector3
	## Points to sea.
	var normal: Vector3
	## In metres. From [method LandbakeLand.shore], it is negative on land.
	var distance: float
	## A hit has one of an island, a feature and an obstacle's id.
	var island: LandbakeIsland
	var feature: LandbakeFeature
	## -1 for none.
	var obstacle_id: int = -1
	## The node that has that id, if one has.
	var obstacle: LandbakeObstacle

## A place on an island's surface.
class Ground:
	var position: Vector3
	var normal: Vector3
	## As in the scene, such as "LandGrass".
	var material: String
	var island: LandbakeIsland

class Route:
	## Empty when there is no route, and [member status] then says why.
	var points: PackedVector3Array
	var length: float
	## The length, with each metre multiplied by the cost where it lies.
	var cost: float
	## The narrowest gap that it passes. Infinite where it passes none, or where that was not asked.
	var width: float = INF
	## It ends at the nearest point that the ship can reach, and not at the goal.
	var ends_short: bool
	var status: Landbake.Status = Landbake.STATUS_NONE

class Steering:
	var push: Vector3
	## Positive is to the ship's right, which is a negative angle for [method Node3D.rotate_y].
	var turn: float
	var throttle: float

## [LandbakeObstacle] nodes have the ids from this one up, which leaves the lower ones to scripts.
const FIRST_NODE_ID: int = 1 << 31

@export var map: LandbakeMap:
	set(value):
		map = value
		mask = null
		obstacles.clear()
		var settings: LandbakeSettings = world.settings() if map else null
		_open_mask.passages = _all_open(settings.feature_count if settings else 0)
		_mirror = -1.0 if settings and settings.handedness == Landbake.HANDEDNESS_LEFT else 1.0
		map_changed.emit()

## With no map, each of its queries is an error.
var world: LandbakeWorld:
	get:
		return map.world if map else LandbakeWorld.new()

## How barriers and hazards stand for the queries here. With null, they are ignored. [LandbakeFeatures] keeps
## this up to date.
var mask: LandbakeMask

## What the queries here keep clear of, in the map's coordinates. A change of [member map] clears them, and each
## [LandbakeObstacle] then puts itself back.
var obstacles: LandbakeSeaObstacles = LandbakeSeaObstacles.create()

# A left-handed map is exported with x negated.
var _mirror := 1.0
# Stands in for no mask, since a query among obstacles must have one.
var _open_mask: LandbakeMask = LandbakeMask.new()
var _obstacle_nodes: Dictionary[int, LandbakeObstacle] = {}


func _ready() -> void:
	if not global_basis.get_scale().is_equal_approx(Vector3.ONE):
		push_warning("%s is scaled, so its lengths are not the scene's" % get_path())


## It mirrors a left-handed map.
func map_to_scene() -> Transform3D:
	return global_transform.scaled_local(Vector3(_mirror, 1, 1))


## A global position as the map's x and z.
func to_map(point: Vector3) -> Vector2:
	var in_map := to_map_3d(point)
	return Vector2(in_map.x, in_map.z)


## A point of the map as a global position on the waterline.
func to_scene(point: Vector2) -> Vector3:
	return to_scene_3d(Vector3(point.x, 0, point.y))


func to_map_3d(point: Vector3) -> Vector3:
	return map_to_scene().affine_inverse() * point


func to_scene_3d(point: Vector3) -> Vector3:
	return map_to_scene() * point if point.is_finite() else Vector3.INF


func direction_to_map(direction: Vector3) -> Vector2:
	var in_map := map_to_scene().basis.inverse() * direction
	return Vector2(in_map.x, in_map.z)


func direction_to_scene(direction: Vector2) -> Vector3:
	return map_to_scene().basis * Vector3(direction.x, 0, direction.y)


## [member mask], or with none, a mask in which all is open.
func standing_mask() -> LandbakeMask:
	return mask if mask else _open_mask


## Null at sea.
func island_at(point: Vector3) -> LandbakeIsland:
	return world.contains(to_map(point))


## Whether any point of a segment is land or an obstacle, or closer to one than the clearance.
func is_blocked(from: Vector3, to: Vector3, clearance := 0.0) -> bool:
	return world.segment_blocked_among(standing_mask(), obstacles, to_map(from), to_map(to), clearance)


## The first land or obstacle along a segment, or null.
func raycast(from: Vector3, to: Vector3) -> Hit:
	var found: LandbakeSeaHit = world.raycast_among(standing_mask(), obstacles, to_map(from), to_map(to))
	if found == null:
		return null
	var hit: Hit = _hit_at(found.point, found.normal, found.distance, found.island)
	hit.feature = found.feature
	if found.obstacle != null:
		hit.obstacle_id = found.obstacle
		hit.obstacle = _obstacle_nodes.get(hit.obstacle_id)
	return hit


## The nearest shore. Null on a map with no land.
func shore(point: Vector3) -> Hit:
	var found: LandbakeHit = world.shore(to_map(point))
	return _hit_at(found.point, found.normal, found.distance, found.island) if found else null


## The cheapest way by sea. The clearance is in metres; with null, it is the first that the map lists. With
## [param nearest], a goal on land or out of reach gives the way to the nearest point that the ship can reach.
## Measuring the width takes about as long as finding the route.
func route(
	from: Vector3, to: Vector3, clearance: Variant = null, nearest: bool = false, measures_width: bool = true
) -> Route:
	return _route_of(
		world.find_course(to_map(from), to_map(to), clearance, nearest, standing_mask(), obstacles, measures_width)
	)


## Begins the same as [method route], for [method advance_route] to go on with. The search is of [member world].
func begin_route(
	search: LandbakeRouteSearch,
	from: Vector3,
	to: Vector3,
	clearance: Variant = null,
	nearest: bool = false,
	measures_width: bool = true
) -> Landbake.Status:
	if not _is_given(search):
		return Landbake.STATUS_BAD_ARGUMENT
	return search.begin(to_map(from), to_map(to), clearance, nearest, standing_mask(), obstacles, measures_width)


## Takes at most this many steps. The status is [constant Landbake.STATUS_SEARCHING] while there is more to do.
func advance_route(search: LandbakeRouteSearch, steps: int) -> Route:
	if _is_given(search):
		return _route_of(search.advance(steps))
	var refused: Route = Route.new()
	refused.status = Landbake.STATUS_BAD_ARGUMENT
	return refused


## The point that stands for a city as an end of a route.
func city_spawn(city_id: String) -> Vector3:
	return to_scene(world.city_spawn(city_id))


## The harbour whose safe zone holds the point, or null.
func safe_zone(point: Vector3) -> LandbakeHarbor:
	return world.safe_zone(to_map(point))


## How to keep off the land ahead.
func steer(point: Vector3, heading: Vector3) -> Steering:
	var advice := world.steer_among(standing_mask(), obstacles, to_map(point), direction_to_map(heading))
	var steering := Steering.new()
	if advice:
		steering.push = direction_to_scene(advice.push)
		steering.turn = advice.turn
		steering.throttle = advice.throttle
	return steering


## A random point in a circle that a ship can sail straight to.
func wander(random: LandbakeSeaRandom, from: Vector3, center: Vector3, radius: float, clearance := 0.0) -> Vector3:
	var waypoint: LandbakeWaypoint = world.wander_among(
		random, standing_mask(), obstacles, to_map(from), to_map(center), radius, clearance
	)
	return to_scene(waypoint.point) if waypoint else Vector3.INF


## A random sea point in a ring, or [constant Vector3.INF].
func spawn(
	random: LandbakeSeaRandom, center: Vector3, min_radius: float, max_radius: float, clearance := 0.0
) -> Vector3:
	return to_scene(
		world.spawn_among(random, standing_mask(), obstacles, to_map(center), min_radius, max_radius, clearance)
	)


## Metres from the waterline down to the seabed at a point, whatever its height. It is 0 on land, and
## [constant @GDScript.INF] on a map with no natural coast, which has no seabed.
func depth(point: Vector3) -> float:
	var found: Variant = world.depth(to_map(point))
	return INF if found == null else found


## The surface above or below a point, on an island that has terrain, a build grid or a natural coast. Otherwise
## null.
func ground(point: Vector3) -> Ground:
	return _ground_of(world.ground(to_map(point)))


## The first ground along a segment, as from the camera through the mouse, or null.
func pick(from: Vector3, to: Vector3) -> Ground:
	return _ground_of(world.pick(to_map_3d(from), to_map_3d(to)))


## Those that count now.
func obstacle_nodes() -> Array[LandbakeObstacle]:
	return _obstacle_nodes.values()


## Gives a node an id that no other has. [LandbakeObstacle] calls this and [method dismiss_obstacle] itself.
func enrol_obstacle(node: LandbakeObstacle) -> int:
	var id: int = FIRST_NODE_ID + _obstacle_nodes.size()
	while id in _obstacle_nodes:
		id += 1
	_obstacle_nodes[id] = node
	return id


func dismiss_obstacle(id: int) -> void:
	_obstacle_nodes.erase(id)
	obstacles.remove(id)


func _all_open(count: int) -> PackedByteArray:
	var passages: PackedByteArray = []
	passages.resize(count)
	passages.fill(Landbake.PASSAGE_OPEN)
	return passages


# A call on null crashes a release build of Godot.
func _is_given(search: LandbakeRouteSearch) -> bool:
	if search == null:
		push_error("%s was given no search" % get_path())
	return search != null


func _hit_at(point: Vector2, normal: Vector2, distance: float, island: LandbakeIsland) -> Hit:
	var hit := Hit.new()
	hit.position = to_scene(point)
	hit.normal = direction_to_scene(normal)
	hit.distance = distance
	hit.island = island
	return hit


func _route_of(found: LandbakeCourse) -> Route:
	var way := Route.new()
	way.status = Landbake.last_status()
	if found:
		way.length = found.length
		way.cost = found.cost
		way.width = found.width
		way.ends_short = found.ends_short
		for point in found.path:
			way.points.append(to_scene(point))
	return way


func _ground_of(found: LandbakeGround) -> Ground:
	if found == null:
		return null
	var place := Ground.new()
	place.position = to_scene_3d(found.point)
	place.normal = map_to_scene().basis * found.normal
	place.material = found.material
	place.island = found.island
	return place
