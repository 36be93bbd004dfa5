extends Node3D
## Sails 60 rigid bodies in a current, and prints the judge's figures. The command line gives minutes and a seed.

const Judge := preload("judge.gd")

enum Role { TRADER, PATROL, ROVER }

const SHIPS: int = 60
const SIZES: Array[Dictionary] = [
	{"radius": 3, "speed": 10, "acceleration": 2, "braking": 3, "turn_radius": 15},
	{"radius": 6, "speed": 8, "acceleration": 1.2, "braking": 2, "turn_radius": 25},
	{"radius": 10, "speed": 6, "acceleration": 0.8, "braking": 1.2, "turn_radius": 40},
]
## In m/s.
const CURRENT: Vector3 = Vector3(0.8, 0, 0.6)

var _land: LandbakeLand = LandbakeLand.new()
var _fleet: LandbakeFleetNode = LandbakeFleetNode.new()
var _judge: Judge = Judge.new()
var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _sea_random: LandbakeSeaRandom = LandbakeSeaRandom.new()
var _cities: PackedStringArray = []
var _unreachable: int = 0


func _ready() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	_random.seed = int(arguments[1])
	_sea_random.state = int(arguments[1])
	_fleet.random_seed = int(arguments[1])
	_make_sea()
	var drift: Vector3 = await _measure_drift()
	for i: int in SHIPS:
		@warning_ignore("integer_division")
		_launch(i % 3 as Role, SIZES[i / 3 % 3])
	await get_tree().create_timer(60 * float(arguments[0]), true, true).timeout
	var figures: Dictionary = _judge.figures()
	figures.merge({"drift": drift.length(), "unreachable": _unreachable, "hasColliders": _has_colliders()})
	print("figures: ", JSON.stringify(figures))
	get_tree().quit()


func _make_sea() -> void:
	_land.map = load("res://land/LandPolygons.land")
	_land.add_child((load("res://land/LandPolygons.glb") as PackedScene).instantiate())
	_fleet.land = _land
	_judge.land = _land
	for node: Node in [_land, _fleet, _judge, _make_current()]:
		add_child(node)
	for harbor: LandbakeHarbor in _land.world.harbors():
		if harbor.patrol_rows > 0:
			_cities.append(harbor.city_id)


func _make_current() -> Area3D:
	var box: BoxShape3D = BoxShape3D.new()
	box.size = Vector3(40_000, 100, 40_000)
	var helm: LandbakeHelm = LandbakeHelm.new()
	var area: Area3D = Area3D.new()
	area.add_child(_collider_of(box))
	area.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	area.gravity_direction = CURRENT.normalized()
	area.gravity = CURRENT.length() * helm.grip
	helm.free()
	return area


## The velocity at which the current carries a ship whose engine is stopped.
func _measure_drift() -> Vector3:
	var helm: LandbakeHelm = _make_ship(SIZES[0], _land.spawn(_sea_random, _land.city_spawn(_cities[0]), 0, 900, 100))
	helm.steered = false
	await get_tree().create_timer(5, true, true).timeout
	var start: Vector3 = helm.body.global_position
	await get_tree().create_timer(10, true, true).timeout
	var drift: Vector3 = (helm.body.global_position - start) / 10
	helm.body.free()
	return drift


func _has_colliders() -> bool:
	var sea: Vector3 = _land.city_spawn(_cities[0])
	var shore: LandbakeLand.Hit = _land.shore(sea)
	var point: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	point.shape = SphereShape3D.new()
	point.transform.origin = shore.position
	return not get_world_3d().direct_space_state.intersect_shape(point).is_empty()


func _launch(role: Role, size: Dictionary) -> void:
	var city: String = _other_city("")
	var helm: LandbakeHelm = _make_ship(size, _free_water(city, role == Role.ROVER, size))
	_judge.watch(helm.body, helm.radius, helm.speed, helm.turn_radius)
	# The fleet has been told the turning radius, and is not told of this.
	helm.turn_radius *= 1.2 if _random.randf() < 0.5 else 0.8
	helm.unreachable.connect(func() -> void: _unreachable += 1)
	match role:
		Role.TRADER:
			@warning_ignore("missing_await")
			_trade(helm, city)
		Role.PATROL:
			helm.patrol(city)
		Role.ROVER:
			helm.wander(helm.body.global_position, 400)


func _trade(helm: LandbakeHelm, city: String) -> void:
	while true:
		city = _other_city(city)
		helm.sail_to_city(city)
		_judge.depart(helm.body)
		await helm.arrived
		_judge.arrive(helm.body, _land.city_spawn(city))


func _other_city(city: String) -> String:
	var other: String = _cities[_random.randi() % _cities.size()]
	return other if other != city else _other_city(city)


## Clear of land and of the other ships, with a way to the city.
func _free_water(city: String, is_offshore: bool, size: Dictionary) -> Vector3:
	var port: Vector3 = _land.city_spawn(city)
	var radius: float = size["radius"]
	var room: float = radius + size["turn_radius"]
	for attempt: int in 10_000:
		var reach: float = (1000 if is_offshore else 200) + 2 * attempt
		var at: Vector3 = _land.spawn(_sea_random, port, 200 if is_offshore else 0, reach, room)
		if at.is_finite() and _judge.water_between(at, radius) > 30 and _land.route(at, port, 1.5 * radius).points:
			return at
	return Vector3.INF


func _make_ship(size: Dictionary, at: Vector3) -> LandbakeHelm:
	var helm: LandbakeHelm = LandbakeHelm.new()
	for property: String in size:
		helm.set(property, size[property])
	helm.fleet = _fleet
	var hull: SphereShape3D = SphereShape3D.new()
	hull.radius = helm.radius
	var body: RigidBody3D = RigidBody3D.new()
	body.mass = 1000 * helm.radius ** 2
	body.axis_lock_linear_y = true
	body.axis_lock_angular_x = true
	body.axis_lock_angular_z = true
	body.position = at
	body.rotation.y = _random.randf() * TAU
	body.add_child(_collider_of(hull))
	body.add_child(helm)
	add_child(body)
	return helm


func _collider_of(shape: Shape3D) -> CollisionShape3D:
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = shape
	return collider
