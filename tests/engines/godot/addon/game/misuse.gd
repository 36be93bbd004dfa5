extends Case
## A script's mistakes give an error that names them, and crash nothing.

var world: LandbakeWorld = LEFT.world


func test_bad_objects() -> void:
	var nothing: LandbakeIsland = null
	expect_error("LandbakeWorld.region_of(): island: expected LandbakeIsland, got null")
	equal(world.region_of(nothing), null)
	expect_error("got another class")
	world.call("region_of", world.harbors()[0])
	expect_error("got another class")
	world.call("region_of", self)
	var freed := Node.new()
	var arguments := [freed]
	freed.free()
	expect_error("got a freed object")
	world.callv("region_of", arguments)
	expect_error("that LandbakeIsland is of another world")
	world.region_of(RIGHT.world.islands()[0])
	expect_error("expected LandbakeRegion, got no object")
	world.call("is_loaded", Vector2(), [7])


func test_bad_values() -> void:
	expect_error("point: expected Vector2, got String")
	world.call("contains", "here")
	expect_error("too few arguments")
	world.call("contains")
	expect_error("-1 is out of range")
	world.islands()[0].ring_at(-1)
	expect_error(Landbake.describe(Landbake.STATUS_BAD_ARGUMENT))
	equal(world.islands()[0].hull_at(1000), null)
	expect_error("9 is not in Landbake.SavedList")
	LandbakeGame.open().call("list", "left", 9)
	expect_error(Landbake.describe(Landbake.STATUS_UNKNOWN_CITY))
	equal(world.city_spawn("Atlantis"), Vector2.INF)
	equal(Landbake.last_status(), Landbake.STATUS_UNKNOWN_CITY)
	expect_error(Landbake.describe(Landbake.STATUS_NOT_STARTED))
	equal(LandbakeGame.open().move(Vector2()), Landbake.STATUS_NOT_STARTED)


func test_bad_callables() -> void:
	var random := LandbakeSeaRandom.new()
	expect_error("Callable.call() failed")
	equal(world.wander(random, Vector2(), Vector2(), 50, 0, Callable(self, "missing")), null)
	expect_error("expected bool, got String")
	world.wander(random, Vector2(), Vector2(), 50, 0, func(_point: Vector2) -> String: return "yes")


func test_nodes_that_are_not_ready() -> void:
	var land := add_land(null)
	expect_error("this world has no map")
	equal(land.route(Vector3(), Vector3()).status, Landbake.STATUS_BAD_ARGUMENT)
	var saves := LandbakeSaves.new()
	saves.features = add_features(land)
	add_child(saves)
	expect_error("needs a player, and a land with a map")
	saves.resume()
	expect_error("LandbakeGame.respawn()")
	saves.features.respawn()
	expect_error("no game to save")
	equal([saves.save(), saves.has_save()], [Landbake.STATUS_NOT_STARTED, false])


func test_a_file_that_is_cut_short() -> void:
	FileAccess.open("user://short.land", FileAccess.WRITE).store_buffer(
		FileAccess.get_file_as_bytes("res://land/left.land").slice(0, 500)
	)
	expect_error(Landbake.describe(Landbake.STATUS_CUT_SHORT))
	printerr("expect many: user://short.land")
	equal(load("user://short.land"), null)
	expect_error(Landbake.describe(Landbake.STATUS_CUT_SHORT))
	equal(LandbakeWorld.open("user://short.land", Landbake.TRUST_VERIFY), null)


func test_an_older_file_names_its_cure() -> void:
	var bytes: Array = (load("res://older.json") as JSON).data
	FileAccess.open("user://older.land", FileAccess.WRITE).store_buffer(PackedByteArray(bytes))
	expect_error("landbake upgrade")
	printerr("expect many: user://older.land")
	equal(load("user://older.land"), null)


## Every method of the extension, with arguments of its own types and of others.
func test_random_calls() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var values := _odd_values()
	printerr("expect many: (): ")
	for object: Variant in values:
		if object is not RefCounted:
			continue
		var target: RefCounted = object
		for method in ClassDB.class_get_method_list(target.get_class(), true):
			var method_name: String = method["name"]
			var parameters: Array = method["args"]
			# These write files, or trust one.
			if method_name in ["save", "open", "open_bytes"]:
				continue
			for i in 40 if parameters else 1:
				target.callv(method_name, parameters.map(_pick.bind(values, random)))
	printerr("expect many: ")


func _pick(parameter: Dictionary, values: Array, random: RandomNumberGenerator) -> Variant:
	var fits := func(value: Variant) -> bool:
		var object: Object = value if value is Object else null
		return object.get_class() == parameter["class_name"] if object else typeof(value) == parameter["type"]
	var choices := values.filter(fits) if random.randf() < 0.9 else []
	choices = choices if choices else values
	return choices[random.randi() % choices.size()]


func _odd_values() -> Array:
	var game := LandbakeGame.open()
	game.add_map("bay", BAY.world)
	game.start()
	var island := HIGHLANDS.world.islands()[0]
	var building := island.snap(HIGHLANDS.world.find_building_type("Well"), Vector2(-150, -150)).building
	return [
		null, true, 0, 1, 3, -1, 1 << 31, 1 << 62, 0.0, 30.0, -1.0, NAN, INF, 1e300, "", "bay", "ferry", "Hook", "{",
		Vector2(), Vector2(-150, -150), Vector2(450, 0), Vector2.INF, Vector2i(), Vector2i.MAX, Vector2i.MIN,
		Vector3(0, 500, 0), Vector3(), Vector3.INF, [], [null], [building, building], BAY.world.regions(),
		PackedByteArray([255, 2, 9]), Callable(), self, world, BAY.world, HIGHLANDS.world, game, LandbakeGame.open(),
		island, world.islands()[0], world.harbors()[0], BAY.world.feature("ferry"), BAY.world.regions()[0],
		island.open_site([]), HIGHLANDS.world.building_types()[0], building, LandbakeBuilding.new(),
		LandbakeMask.new(), LandbakeDrop.new(), LandbakeSeaRandom.new(), LandbakeWorld.new(),
		LandbakeSeaObstacles.create(), LandbakeRouteSearch.create(BAY.world), LandbakeRouteSearch.create(world, 9000),
		LandbakeFleet.create(world), LandbakeShipSpec.new(), world.ship_specs()[0],
		PackedVector2Array(), PackedVector2Array([Vector2(-90, -90), Vector2(90, 90), Vector2(90, -90), Vector2(-90, 90)]),
	]
