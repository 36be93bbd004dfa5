extends Case
## The fleet's nodes, mostly on the open sea west of the coast.

const WEST: Vector2 = Vector2(-800, 0)
const MIDDLE: Vector2 = Vector2(-725, 0)
const EAST: Vector2 = Vector2(-650, 0)


func test_a_ship_arrives_on_a_heading_in_either_handedness() -> void:
	for map: LandbakeMap in [LEFT, RIGHT]:
		var helm: LandbakeHelm = _add_ship(_add_fleet(map), WEST)
		var land: LandbakeLand = helm.fleet.land
		var heading: Vector3 = land.direction_to_scene(Vector2(0, 1))
		equal(helm.sail_to(land.to_scene(EAST), heading), Landbake.STATUS_OK)
		await _sail(helm, helm.arrived)
		near(helm.body.global_position, land.to_scene(EAST), 15)
		near(-helm.body.global_basis.z, heading, 0.5)
		helm.body.queue_free()


func test_the_rudder_and_the_throttle_mean_what_they_say() -> void:
	var helm: LandbakeHelm = _add_ship(_add_fleet(LEFT), WEST)
	helm.steered = false
	helm.throttle = 0.8
	await steps(121)
	near(helm.body.linear_velocity, -helm.body.global_basis.z * 4, 0.1)
	helm.rudder = 0.5
	await steps(300)
	var center: Vector3 = helm.body.global_position + helm.body.global_basis.x * 30
	await steps(300)
	near(helm.body.global_position + helm.body.global_basis.x * 30, center, 0.5)
	near(helm.body.linear_velocity, -helm.body.global_basis.z * 8, 0.2)
	helm.throttle = -0.2
	await steps(121)
	near(helm.body.linear_velocity, -helm.body.global_basis.z * 2, 0.2)
	await steps(180)
	near(helm.body.linear_velocity, helm.body.global_basis.z * 2, 0.1)
	check(helm.body.angular_velocity.y > 0, "astern, it turns the other way")
	equal(helm.activity, Landbake.SHIP_ACTIVITY_UNSTEERED)


func test_a_push_is_a_current_and_a_blow_dies_away() -> void:
	var helm: LandbakeHelm = _add_ship(_add_fleet(LEFT), WEST)
	helm.steered = false
	var current: Vector3 = helm.body.global_basis * Vector3(0.6, 0, 0.8)
	helm.body.constant_force = current * helm.grip * helm.body.mass
	helm.body.linear_velocity = helm.body.global_basis.x * 9
	await steps(240)
	near(helm.body.linear_velocity, current, 0.05)
	helm.throttle = 0.2
	await steps(120)
	near(helm.body.linear_velocity, current - helm.body.global_basis.z * 2, 0.05)


func test_ships_heed_obstacles_and_the_mask() -> void:
	var helm: LandbakeHelm = _add_ship(_add_fleet(LEFT), WEST)
	var land: LandbakeLand = helm.fleet.land
	land.obstacles.put_circle(1, MIDDLE, 25)
	helm.sail_to(land.to_scene(EAST))
	check(await _sail(helm, helm.arrived, MIDDLE) > 28, "it goes round the wreck")
	for mask: LandbakeMask in [null, LandbakeMask.new()]:
		land.mask = mask
		helm.body.global_position = land.to_scene(Vector2(-150, -80))
		helm.sail_to(land.to_scene(Vector2(-150, 50)))
		equal(await _sail(helm, helm.arrived, Vector2(-150, -15)) > 30, mask != null)


func test_a_ship_gives_way_to_the_player_and_then_chases_it() -> void:
	var fleet: LandbakeFleetNode = _add_fleet(LEFT)
	var helm: LandbakeHelm = _add_ship(fleet, WEST)
	var player: LandbakeHelm = _add_ship(fleet, MIDDLE)
	player.steered = false
	player.applies_forces = false
	helm.sail_to(fleet.land.to_scene(EAST))
	check(await _sail(helm, helm.arrived, MIDDLE) > 6, "it passes the player")
	near(player.body.global_position, fleet.land.to_scene(MIDDLE))
	helm.chase(player, 20)
	await _sail(helm, helm.arrived)
	near(helm.body.global_position, player.body.global_position, 28)
	equal([player.follow(helm, 20), player.steered], [Landbake.STATUS_OK, true])
	helm.body.free()
	await _sail(player, player.unreachable)
	equal(fleet.core.count(), 1)


func test_a_ship_that_is_placed_after_it_is_added_stays_there() -> void:
	var helm: LandbakeHelm = _add_ship(_add_fleet(LEFT), WEST)
	helm.body.global_position = helm.fleet.land.to_scene(EAST)
	await steps(180)
	near(helm.body.global_position, helm.fleet.land.to_scene(EAST), 0.5)


func test_ships_come_and_go_and_the_map_changes() -> void:
	var fleet: LandbakeFleetNode = _add_fleet(LEFT)
	var helm: LandbakeHelm = _add_ship(fleet, WEST)
	var body: RigidBody3D = helm.body
	remove_child(body)
	equal([fleet.core.count(), helm.ship], [0, LandbakeHelm.NO_SHIP])
	add_child(body)
	equal([helm.patrol("Hook"), helm.sail_to_city("wedge")], [Landbake.STATUS_OK, Landbake.STATUS_OK])
	await steps(5)
	equal(helm.activity, Landbake.SHIP_ACTIVITY_SAILING)
	fleet.land.map = null
	await steps(2)
	fleet.land.map = RIGHT
	await steps(2)
	equal([fleet.core.count(), helm.activity], [1, Landbake.SHIP_ACTIVITY_HOLDING])
	fleet.free()
	expect_error("is in no fleet")
	equal(helm.hold(), Landbake.STATUS_UNKNOWN_SHIP)


func test_a_fleet_keeps_its_world() -> void:
	var world: LandbakeWorld = LandbakeWorld.open_bytes(
		FileAccess.get_file_as_bytes("res://land/left.land"), Landbake.TRUST_VERIFY
	)
	var fleet: LandbakeFleet = LandbakeFleet.create(world)
	var ship: int = fleet.add(world.ship_specs()[0], WEST, Vector2.RIGHT)
	fleet.sail_to_harbor(ship, world.harbor("Wedge"))
	var port: Vector2 = world.city_spawn("Wedge")
	world = null
	for i: int in 2000:
		fleet.update(0.2)
		fleet.move(0.2)
	check(fleet.state(ship).position.distance_to(port) < 60, "it has arrived")


func test_mistakes_are_errors() -> void:
	var helm: LandbakeHelm = _add_ship(_add_fleet(LEFT), WEST)
	expect_error(Landbake.describe(Landbake.STATUS_UNKNOWN_CITY))
	equal(helm.patrol("Atlantis"), Landbake.STATUS_UNKNOWN_CITY)
	expect_error(Landbake.describe(Landbake.STATUS_UNKNOWN_SHIP))
	equal(helm.follow(_add_ship(_add_fleet(RIGHT), EAST), 10), Landbake.STATUS_UNKNOWN_SHIP)
	var fleet: LandbakeFleetNode = helm.fleet
	helm.spec = LandbakeShipSpec.new()
	expect_error(Landbake.describe(Landbake.STATUS_BAD_SHIP))
	helm.fleet = fleet
	equal([helm.ship, fleet.core.count()], [LandbakeHelm.NO_SHIP, 0])
	expect_error("needs a fleet")
	add_child(LandbakeHelm.new())
	expect_error("needs a land")
	add_child(LandbakeFleetNode.new())


## Waits a minute at most for a signal, and gives how near the ship came to a point of the map.
func _sail(helm: LandbakeHelm, awaited: Signal, mark: Vector2 = Vector2.ZERO) -> float:
	var heard: Array[bool] = []
	awaited.connect(heard.append.bind(true), CONNECT_ONE_SHOT)
	var nearest: float = INF
	for i: int in 3600:
		await steps(1)
		nearest = minf(nearest, helm.fleet.land.to_map(helm.body.global_position).distance_to(mark))
		if heard:
			break
	check(not heard.is_empty(), "%s has come" % awaited.get_name())
	return nearest


func _add_fleet(map: LandbakeMap) -> LandbakeFleetNode:
	var fleet: LandbakeFleetNode = LandbakeFleetNode.new()
	fleet.land = add_land(map)
	add_child(fleet)
	return fleet


func _add_ship(fleet: LandbakeFleetNode, at: Vector2) -> LandbakeHelm:
	var helm: LandbakeHelm = LandbakeHelm.new()
	helm.fleet = fleet
	var hull: CollisionShape3D = CollisionShape3D.new()
	hull.shape = BoxShape3D.new()
	var body: RigidBody3D = RigidBody3D.new()
	body.mass = 5000
	body.axis_lock_linear_y = true
	body.axis_lock_angular_x = true
	body.axis_lock_angular_z = true
	body.position = to_local(fleet.land.to_scene(at))
	body.add_child(hull)
	body.add_child(helm)
	add_child(body)
	return helm
