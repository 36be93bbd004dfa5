extends Case
## Obstacles and their nodes, on the open sea west of the coast.

const WEST: Vector2 = Vector2(-900, 0)
const MIDDLE: Vector2 = Vector2(-700, 0)
const EAST: Vector2 = Vector2(-500, 0)


func test_a_circle_follows_its_node() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var wreck: LandbakeObstacle = _add_obstacle(land, MIDDLE)
	wreck.radius = 30
	var hit: LandbakeLand.Hit = land.raycast(land.to_scene(WEST), land.to_scene(EAST))
	near(hit.position, land.to_scene(Vector2(-730, 0)))
	equal([hit.obstacle, hit.obstacle_id, hit.island], [wreck, LandbakeLand.FIRST_NODE_ID, null])
	check(_crossing(land).length > 404, "the route goes round")
	wreck.get_parent_node_3d().global_position = land.to_scene(Vector2(-700, 100))
	await steps(2)
	check(not _is_shut(land), "it has moved with its parent")
	land.global_position += wreck.global_position - land.to_scene(MIDDLE)
	await steps(2)
	check(_is_shut(land), "the land has moved under it")


func test_a_polygon_turns_with_its_node() -> void:
	for map: LandbakeMap in [LEFT, RIGHT]:
		var land: LandbakeLand = add_land(map)
		var boom: LandbakeObstacle = _add_obstacle(land, MIDDLE)
		boom.polygon = [Vector2(10, -5), Vector2(80, -5), Vector2(80, 5), Vector2(10, 5)]
		boom.rotate_y(1)
		await steps(2)
		var hit: LandbakeLand.Hit = land.raycast(boom.to_global(Vector3(50, 0, 40)), boom.to_global(Vector3(50, 0, -40)))
		near(hit.position, boom.to_global(Vector3(50, 0, 5)))
		near(hit.normal, boom.global_basis.z)


func test_a_node_comes_and_goes() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var wreck: LandbakeObstacle = _add_obstacle(land, MIDDLE)
	var far: LandbakeObstacle = _add_obstacle(land, Vector2(-700, 300))
	var ship: Node = wreck.get_parent()
	wreck.enabled = false
	equal([_is_shut(land), land.obstacles.count()], [false, 1])
	wreck.enabled = true
	remove_child(ship)
	check(not _is_shut(land), "it has left the tree")
	add_child(ship)
	equal([_is_shut(land), land.obstacles.count()], [true, 2])
	far.free()
	land.obstacles.put_circle(1, WEST, 5)
	land.map = RIGHT
	equal(land.obstacles.count(), 1)
	equal(land.raycast(wreck.to_global(Vector3(50, 0, 0)), wreck.global_position).obstacle, wreck)
	land.free()
	await steps(2)


func test_a_cost_is_weighed() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var storm: LandbakeObstacle = _add_obstacle(land, MIDDLE)
	storm.radius = 300
	storm.cost = 1.1
	check(not _is_shut(land) and absf(_crossing(land).cost - 440) < 0.1, "each metre costs more")
	expect_error(Landbake.describe(Landbake.STATUS_BAD_COST))
	storm.cost = 0.01
	equal(_crossing(land).cost, 400.0)
	check(is_equal_approx(LEFT.world.feature("weed").cost, 2.5), "a feature has its cost")


func test_ships_keep_clear_of_a_scripts_obstacle() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var random: LandbakeSeaRandom = LandbakeSeaRandom.new()
	var ship: Vector3 = land.to_scene(Vector2(-735, 0))
	land.obstacles.put_circle(3, MIDDLE, 30)
	var hit: LandbakeLand.Hit = land.raycast(ship, land.to_scene(EAST))
	equal([hit.obstacle_id, hit.obstacle], [3, null])
	near(land.steer(ship, -hit.normal).push.normalized(), hit.normal)
	near(land.wander(random, ship, land.to_scene(EAST), 1), ship)
	equal(land.spawn(random, land.to_scene(MIDDLE), 0, 20), Vector3.INF)
	check(not land.is_blocked(land.to_scene(Vector2(-150, -60)), land.to_scene(Vector2(-150, 60))), "no mask, no boom")
	equal(land.raycast(land.to_scene(Vector2(0, 50)), land.to_scene(Vector2(150, 50))).obstacle_id, -1)


func test_a_click_on_land_gives_the_nearest_water() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var route: LandbakeLand.Route = land.route(land.to_scene(WEST), land.to_scene(Vector2(110, 70)), 7.5, true)
	equal([route.status, route.ends_short], [Landbake.STATUS_OK, true])
	near(route.points[-1], land.to_scene(Vector2(92.5, 70)), 0.2)


func test_a_route_has_its_width() -> void:
	var land: LandbakeLand = add_land(LEFT)
	land.obstacles.put_circle(1, Vector2(-700, 40), 25)
	land.obstacles.put_circle(2, Vector2(-700, -40), 25)
	check(absf(land.route(land.to_scene(WEST), land.to_scene(EAST), 14.5).width - 30) < 0.1, "the gap is 30 m")
	equal(land.route(land.to_scene(WEST), land.to_scene(EAST), null, false, false).width, INF)


func test_slices_give_the_same_route() -> void:
	var land: LandbakeLand = add_land(LEFT)
	var bytes: PackedByteArray = FileAccess.get_file_as_bytes("res://land/left.land")
	# Nothing else holds its world.
	var search: LandbakeRouteSearch = LandbakeRouteSearch.create(LandbakeWorld.open_bytes(bytes, Landbake.TRUST_VERIFY))
	var from: Vector3 = land.to_scene(WEST)
	var to: Vector3 = land.to_scene(Vector2(290, 100))
	land.obstacles.put_circle(1, MIDDLE, 90)
	var whole: LandbakeLand.Route = land.route(from, to, 9, true)
	equal(land.begin_route(search, from, to, 9, true), Landbake.STATUS_OK)
	land.obstacles.clear()
	var slices: int = 1
	while land.advance_route(search, 1).status == Landbake.STATUS_SEARCHING:
		slices += 1
	check(slices > 2 and whole.ends_short, "it took slices")
	equal(land.advance_route(search, 0).points, whole.points)
	equal(land.begin_route(LandbakeRouteSearch.create(land.world, 64), from, to), Landbake.STATUS_OVER_BUDGET)
	expect_error("was given no search")
	equal(land.advance_route(null, 1).status, Landbake.STATUS_BAD_ARGUMENT)


func test_threads_share_obstacles() -> void:
	var obstacles: LandbakeSeaObstacles = LandbakeSeaObstacles.create()
	obstacles.put_circle(0, MIDDLE, 30)
	var work: Callable = func(task: int) -> void:
		for i: int in 2000:
			obstacles.put_circle(1 + i % 200, Vector2(i - 1000, -2000 - task), 5)
			check(LEFT.world.segment_blocked_among(LandbakeMask.new(), obstacles, WEST, EAST), "it stays shut")
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(work, 4, -1, true))


## A circle of 10 m, on a node of its own.
func _add_obstacle(land: LandbakeLand, at: Vector2) -> LandbakeObstacle:
	var ship: Node3D = Node3D.new()
	add_child(ship)
	ship.global_position = land.to_scene(at)
	var obstacle: LandbakeObstacle = LandbakeObstacle.new()
	obstacle.land = land
	ship.add_child(obstacle)
	return obstacle


func _is_shut(land: LandbakeLand) -> bool:
	return land.is_blocked(land.to_scene(WEST), land.to_scene(EAST))


func _crossing(land: LandbakeLand) -> LandbakeLand.Route:
	return land.route(land.to_scene(WEST), land.to_scene(EAST))
