extends Node
## Counts what goes wrong at sea, from where the bodies are. It asks nothing of the fleet or the helms.

## In metres. Colliders keep hulls from overlapping, so a gap this small is a touch. A touch ends at CLEAR.
const TOUCH: float = 0.1
const CLEAR: float = 1.0
## In m/s, and above any ship's. It says how long a gap can go unwatched.
const FASTEST: float = 15.0
const STUCK_SECONDS: int = 300
const STUCK_RADII: float = 2.5
## In metres. A berth may be this far from its port's point.
const PORT_RADIUS: float = 250.0

class Ship:
	var body: Node3D
	var radius: float
	var speed: float
	var turn_radius: float
	## A position for each second.
	var track: PackedVector3Array
	var look_at: float
	var is_aground: bool
	var is_stuck: bool
	var touches: Dictionary[int, bool]
	var left_from: Vector3
	var left_at: float

var land: LandbakeLand

var _ships: Array[Ship] = []
var _now: float = 0.0
var _faults: Dictionary[String, Array] = {"groundings": [], "collisions": [], "stuck": [], "falseArrivals": []}
var _ratios: Array[float] = []
var _least_to_land: float = INF
var _least_between: float = INF
var _fastest: float = 0.0


func _physics_process(delta: float) -> void:
	if _ships.is_empty():
		return
	_now += delta
	for ship: Ship in _ships:
		if _now >= ship.look_at:
			ship.look_at = _now + minf(_watch_land(ship), _watch_others(ship) / 2) / FASTEST - delta
		if _now >= ship.track.size():
			_log(ship)


func watch(body: Node3D, radius: float, speed: float, turn_radius: float) -> void:
	var ship: Ship = Ship.new()
	ship.body = body
	ship.radius = radius
	ship.speed = speed
	ship.turn_radius = turn_radius
	ship.track = [body.global_position]
	body.set_meta("ship", _ships.size())
	_ships.append(ship)


func depart(body: Node3D) -> void:
	var ship: Ship = _ships[body.get_meta("ship")]
	ship.left_from = body.global_position
	ship.left_at = _now


func arrive(body: Node3D, port: Vector3) -> void:
	var ship: Ship = _ships[body.get_meta("ship")]
	var route: LandbakeLand.Route = land.route(ship.left_from, body.global_position, ship.radius, false, false)
	if route.points.is_empty() or body.global_position.distance_to(port) > PORT_RADIUS:
		_note("falseArrivals", ship)
	else:
		_ratios.append((_now - ship.left_at) * ship.speed / route.length)


## The least water between a hull at this place and any ship.
func water_between(at: Vector3, radius: float) -> float:
	var least: float = INF
	for ship: Ship in _ships:
		least = minf(least, at.distance_to(ship.body.global_position) - radius - ship.radius)
	return least


func figures() -> Dictionary:
	var total: float = 0.0
	for ratio: float in _ratios:
		total += ratio
	var all: Dictionary = {
		"voyages": _ratios.size(),
		"meanRatio": total / maxi(_ratios.size(), 1),
		"worstRatio": _ratios.max(),
		"leastToLand": _least_to_land,
		"leastBetween": _least_between,
		"wasWatched": _fastest < FASTEST,
	}
	all.merge(_faults)
	return all


func _watch_land(ship: Ship) -> float:
	var gap: float = land.shore(ship.body.global_position).distance - ship.radius
	if gap <= TOUCH and not ship.is_aground:
		_note("groundings", ship)
	ship.is_aground = gap <= (CLEAR if ship.is_aground else TOUCH)
	_least_to_land = minf(_least_to_land, gap)
	return gap - CLEAR


func _watch_others(ship: Ship) -> float:
	var at: Vector3 = ship.body.global_position
	var least: float = INF
	for i: int in _ships.size():
		var other: Ship = _ships[i]
		if other == ship:
			continue
		var gap: float = at.distance_to(other.body.global_position) - ship.radius - other.radius
		least = minf(least, gap)
		if gap > CLEAR:
			ship.touches.erase(i)
		elif gap <= TOUCH and i not in ship.touches and i < _ships.find(ship):
			ship.touches[i] = true
			_note("collisions", ship)
	_least_between = minf(_least_between, least)
	return least - CLEAR


func _log(ship: Ship) -> void:
	_fastest = maxf(_fastest, ship.track[-1].distance_to(ship.body.global_position))
	ship.track.append(ship.body.global_position)
	var is_stuck: bool = ship.track.size() > STUCK_SECONDS and _stays_put(ship)
	if is_stuck and not ship.is_stuck:
		_note("stuck", ship)
	ship.is_stuck = is_stuck


## Whether its last five minutes fit a circle round where they began, or round their middle.
func _stays_put(ship: Ship) -> bool:
	var reach: float = STUCK_RADII * ship.turn_radius
	var bounds: AABB = AABB(ship.track[-1], Vector3.ZERO)
	for ago: int in STUCK_SECONDS + 1:
		bounds = bounds.expand(ship.track[-1 - ago])
		if bounds.get_longest_axis_size() > 2 * reach:
			return false
	var recent: Array = ship.track.slice(-1 - STUCK_SECONDS)
	for center: Vector3 in [recent[0], bounds.get_center()]:
		if recent.all(func(at: Vector3) -> bool: return at.distance_to(center) <= reach):
			return true
	return false


func _note(fault: String, ship: Ship) -> void:
	var place: Vector2 = land.to_map(ship.body.global_position)
	_faults[fault].append("ship %d at %v, after %.1f s" % [_ships.find(ship), place, _now])
