extends Case

var land: LandbakeLand
var features: LandbakeFeatures
var heard: PackedStringArray = []


func _ready() -> void:
	land = add_land(BAY, ["bay/home_waters", "bay/narrows"])
	features = add_features(land)
	equal(features.start(), Landbake.STATUS_OK)


func test_the_player_starts_at_the_spawn() -> void:
	var quay := features.node_of("quay")
	near(features.player.global_position, quay.global_position)
	near(-features.player.global_basis.z, quay.global_basis.z)


func test_each_signal_is_named_for_a_kind_of_event() -> void:
	var script: Script = features.get_script()
	for declared in script.get_script_signal_list():
		var signal_name: String = declared["name"]
		var is_kind := ClassDB.class_has_integer_constant(&"Landbake", "EVENT_KIND_" + signal_name.to_upper())
		check(is_kind or signal_name in ["happened", "placed", "feature_loaded"], signal_name)


func test_a_pickup_is_taken_and_hidden() -> void:
	_listen(features.picked_up)
	await steps(2)
	check(features.node_of("flotsam").visible, "it shows at first")
	await sail_to(features, -130, 170)
	equal(heard, PackedStringArray(["flotsam"]))
	equal(features.game.counter("coins"), 40)
	check(not features.node_of("flotsam").visible, "it is hidden")


func test_a_hit_opens_a_barrier() -> void:
	_listen(features.opened)
	features.game.set_flag("bombs")
	await sail_to(features, 150, 150)
	check(_is_solid(Vector2(150, 160), Vector2(150, 200)), "the rubble stands")
	features.hit(features.player.global_position, land.to_scene(Vector2(150, 180)))
	await steps(3)
	equal(heard, PackedStringArray(["rubble"]))
	check(not _is_solid(Vector2(150, 160), Vector2(150, 200)), "the rubble is gone")
	check(not features.node_of("rubble").visible, "it is hidden")


func test_a_gate_that_loads_later_is_as_the_game_has_it() -> void:
	await open_sea_gate(features)
	add_scene(land, "bay/atoll_waters")
	await steps(3)
	check(not features.node_of("sea_gate").visible and not _is_solid(Vector2(490, 0), Vector2(540, 0)), "it is open")
	features.start()
	await steps(3)
	check(_is_solid(Vector2(490, 0), Vector2(540, 0)), "a new game shuts it")


func test_a_mover_follows_the_game_and_not_its_animation() -> void:
	# The animation now runs later in each step, and would have the last word.
	move_child(features, 0)
	features.game.advance(17)
	await steps(30)
	var ferry := land.to_scene(features.game.pose("ferry").position)
	check(ferry.distance_to(land.to_scene(Vector2(-200, 90))) > 100, "it has left")
	near(features.node_of("ferry").global_position, ferry, 0.2)
	equal(cast(ferry + Vector3(0, 0, 30), ferry).get("collider"), features.node_of("ferry"))


func test_a_mover_carries_a_rider() -> void:
	features.rides_movers = true
	await sail_to(features, -200, 90)
	await steps(300)
	check(features.ferry == land.world.feature("ferry"), "it is on the ferry")
	check(land.to_map(features.player.global_position).x > -180, "that has left")
	near(features.player.global_position, features.position_of(features.ferry), 0.2)


func test_what_is_within_reach_and_what_is_dropped() -> void:
	equal(features.within_reach(Landbake.TRIGGER_USE), [])
	await sail_to(features, -225, -70)
	equal(features.within_reach(Landbake.TRIGGER_USE), [land.world.feature("chandler")])
	features.drop("crate", land.to_scene(Vector2(-200, -150)), 5, "coins", 7)
	equal(features.drops().size(), 1)
	await sail_to(features, -200, -150)
	equal([features.drops(), features.game.counter("coins")], [[], 7])


func test_a_chart_is_as_the_sea_looks_from_above_and_gives_back_a_click() -> void:
	var chart := LandbakeChart.new()
	chart.features = features
	chart.shows_all = true
	chart.size = Vector2(400, 300)
	add_child(chart)
	await steps(2)
	var ship := features.player.global_transform
	var middle := chart.to_chart(ship.origin)
	var ahead := chart.to_chart(ship * Vector3(0, 0, -50)) - middle
	check(ahead.cross(chart.to_chart(ship * Vector3(50, 0, 0)) - middle) > 0, "starboard is to the right of the bow")

	var clicks: Array[Vector3] = []
	chart.clicked.connect(clicks.append)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = middle
	chart._gui_input(click)
	near(clicks[0], land.to_scene(land.to_map(ship.origin)))


func test_a_death_and_a_return() -> void:
	_listen(features.killed)
	_listen(features.returned)
	await sail_to(features, 150, -10)
	features.respawn()
	await steps(2)
	equal(heard, PackedStringArray(["whirlpool", ""]))
	near(features.player.global_position, land.to_scene(Vector2(-120, 0)))


func test_hazards_can_be_avoided() -> void:
	var ends := [land.to_scene(Vector2(50, -10)), land.to_scene(Vector2(250, -10))]
	equal(land.callv("is_blocked", ends), false)
	features.avoid_hazards = true
	equal(land.callv("is_blocked", ends), true)


func test_a_portal_leads_to_another_map_with_a_one_way_barrier() -> void:
	land.map_changed.connect(_show_grotto)
	features.portal.connect(features.take_portal)
	features.game.set_flag("cave_key")
	features.arrive("lagoon")
	await sail_to(features, 765, 0)
	equal(land.map, GROTTO)
	near(features.player.global_position, land.to_scene(Vector2(10, 5)))
	await sail_to(features, 0, 130)
	check(_is_solid(Vector2(0, 130), Vector2(0, 170)), "it stops a ship from the south")
	await sail_to(features, 0, 170)
	check(not _is_solid(Vector2(0, 170), Vector2(0, 130)), "it lets one in from the north")
	await sail_to(features, 0, 144)
	check(not _is_solid(Vector2(0, 170), Vector2(0, 130)), "it does not shut on the ship's stern")


func _show_grotto() -> void:
	for scene in land.get_children():
		scene.queue_free()
	for region in land.world.regions():
		if region.bytes > 0:
			add_scene(land, "grotto/" + region.id)


func _listen(to: Signal) -> void:
	to.connect(func(event: LandbakeGameEvent) -> void: heard.append(event.id))


# To physics, with which the land's own queries must agree.
func _is_solid(from: Vector2, to: Vector2) -> bool:
	var is_hit := not cast(land.to_scene(from), land.to_scene(to)).is_empty()
	check(is_hit == land.is_blocked(land.to_scene(from), land.to_scene(to)), "the mask agrees")
	return is_hit
