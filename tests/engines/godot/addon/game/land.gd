extends Case
## The land's queries agree with the imported scene, which has no symmetry.


func test_left_handed() -> void:
	await _agrees(add_land(LEFT, ["left"]))


func test_right_handed() -> void:
	await _agrees(add_land(RIGHT, ["right"]))


func test_ground() -> void:
	var land := add_land(HIGHLANDS)
	var in_map := land.world.ground(Vector2(-150.3, -100.6))
	var point := to_global(in_map.point * Vector3(-1, 1, 1))
	near(land.ground(point).position, point)
	near(land.ground(point).normal, global_basis * (in_map.normal * Vector3(-1, 1, 1)))
	near(land.pick(point + Vector3(1, 50, 2), point - Vector3(1, 50, 2)).position, point)


func test_depth() -> void:
	var land := add_land(preload("res://land/shoal.land"))
	var in_map: float = land.world.depth(Vector2(7, -1))
	check(in_map > 0 and absf(land.depth(to_global(Vector3(-7, 30, -1))) - in_map) < 0.01, "the depth is the map's")
	equal(land.depth(to_global(Vector3(-6, 0, 4))), 0.0)
	equal(land.depth(to_global(Vector3(9000, 0, 0))), 12.0)
	equal(add_land(LEFT).depth(global_position), INF)


func test_a_mask_counts() -> void:
	var land := add_land(LEFT)
	var south := land.to_scene(Vector2(-150, -60))
	var north := land.to_scene(Vector2(-150, 60))
	check(not land.is_blocked(south, north) and land.route(south, north).points.size() == 2, "open with no mask")
	land.mask = LandbakeMask.new()
	check(land.is_blocked(south, north) and land.route(south, north).points.size() > 2, "shut with a mask")
	equal(land.raycast(south, north).feature.id, "boom")


func _agrees(land: LandbakeLand) -> void:
	await steps(2)
	var dock: Node3D = land.find_child("hook_Dock_0", true, false)
	var harbor := land.world.harbor("Hook")
	near(land.to_scene_3d(harbor.dock), dock.global_position)
	near(land.direction_to_scene(harbor.forward), dock.global_basis.z)
	equal(land.safe_zone(dock.global_position), harbor)
	var inland := dock.global_position - 30 * dock.global_basis.z
	var at_sea := dock.global_position + 80 * dock.global_basis.z
	at_sea.y = global_position.y
	inland.y = global_position.y
	equal(land.island_at(inland), harbor.island)
	equal(land.island_at(at_sea), null)
	_rays_agree(land, at_sea, inland)
	_ships_keep_to_the_sea(land, at_sea)


func _rays_agree(land: LandbakeLand, at_sea: Vector3, inland: Vector3) -> void:
	var hit := land.raycast(at_sea, inland)
	var physical := cast(at_sea, inland)
	var touched: Vector3 = physical["position"]
	var normal: Vector3 = physical["normal"]
	near(hit.position + Vector3(0, 0.5, 0), touched, 0.05)
	near(hit.normal, normal)
	near(land.shore(hit.position + hit.normal).position, hit.position)
	var heading := -hit.normal.rotated(Vector3.UP, 0.5)
	var steering := land.steer(hit.position + hit.normal * 3, heading)
	near(steering.push.normalized(), hit.normal)
	check(heading.rotated(Vector3.UP, -0.1 * signf(steering.turn)).dot(normal) > heading.dot(normal), "it turns away")


func _ships_keep_to_the_sea(land: LandbakeLand, start: Vector3) -> void:
	var route := land.route(start, land.to_scene(Vector2(250, 340)))
	check(route.points.size() > 2, "the route goes round")
	near(route.points[0], start)
	for i in route.points.size() - 1:
		equal(cast(route.points[i], route.points[i + 1]), {})
	equal(land.route(start, land.city_spawn("Wedge")).status, Landbake.STATUS_OK)
	equal(land.route(start, land.to_scene(Vector2(150, 50))).status, Landbake.STATUS_GOAL_ON_LAND)
	var random := LandbakeSeaRandom.new()
	check(absf(land.spawn(random, start, 20, 30).distance_to(start) - 25) <= 5, "the spawn is in its ring")
	check(land.wander(random, start, start, 40).distance_to(start) <= 40, "the waypoint is in its circle")
	equal(land.spawn(random, land.to_scene(Vector2(150, 50)), 0, 5), Vector3.INF)
