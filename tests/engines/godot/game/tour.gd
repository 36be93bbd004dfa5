## Plays each part of the sample game with key and mouse events, and jumps the ship over the sea between them.
## With a window, it draws each screen into the folder that $SCREENSHOTS names. docs/images/game.png is one.
extends SceneTree

# Of the game's time.
const MOST_SECONDS := 900.0

var part_name: StringName
var voyage: Voyage
var player: Player
var features: LandbakeFeatures
var land: LandbakeLand
var menu: Menu
var mouse: Vector2
var loaded: Array[LandbakeRegion] = []


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	var scene: PackedScene = load("res://main.tscn")
	voyage = scene.instantiate()
	root.add_child(voyage)
	var streamer: LandbakeStreamer = voyage.get_node("%Streamer")
	streamer.region_loaded.connect(func(region: LandbakeRegion, _scene: Node3D) -> void: loaded.append(region))
	streamer.region_dropping.connect(func(region: LandbakeRegion, _scene: Node3D) -> void: loaded.erase(region))
	create_timer(MOST_SECONDS).timeout.connect(_give_up)
	await process_frame
	player = voyage.get_node("%Player")
	features = voyage.get_node("%Features")
	land = features.land
	menu = voyage.get_node("%Menu")
	for part: Callable in [_title, _sailing, _trade, _building, _chart, _battle, _quest, _death, _portal, _slots]:
		part_name = part.get_method()
		await part.call()
	print("finished")
	quit()


func _give_up() -> void:
	check(false, "%s ends; the ship is at %v" % [part_name, player.position])
	quit(1)


func _title() -> void:
	await jump(-900, 850, 200)
	await shot("title")
	check(land.find_children("*_wall", "", true, false).size() > 0, "the islands have their walls")
	check(land.find_children("*_ground_collider", "", true, false).is_empty(), "and no ground colliders")
	await choose("Slot 2: a new voyage")


func _sailing() -> void:
	await hold(KEY_W, 1.2)
	await seconds(1)
	check(player.linear_velocity.length() < 10, "a ship with weight gathers way slowly")
	await seconds(7)
	await shot("sailing")
	check(player.linear_velocity.length() > 13, "it reaches its speed")

	var impacts: LandbakeImpacts = voyage.get_node("%Impacts")
	await jump(-1200, 640, 180)
	await hold(KEY_W, 1.2)
	var impact: LandbakeImpacts.Impact = await impacts.impacted
	check(impact.damage > 0 and player.hull == 100 - land.world.damage(impact.speed), "running aground costs its damage")
	await seconds(0.3)
	await shot("aground")


func _trade() -> void:
	features.game.set_counter("coins", 100)
	var harbor := land.world.harbor("port_hearth")
	var berth := Vector2(harbor.dock.x, harbor.dock.z) + 55 * harbor.forward.rotated(0.5)
	await jump(berth.x, berth.y, rad_to_deg((-harbor.forward).angle_to(Vector2.DOWN)))
	await shot("harbor")
	await hold(KEY_E)
	await choose("Buy a crate")
	await choose("Repair the hull: 5")
	await shot("trade")
	check(features.game.counter("spice") == 1 and player.hull == 100, "a harbour sells and mends")
	await hold(KEY_ESCAPE)


func _building() -> void:
	var town: Town = voyage.get_node("%Town")
	var builder: LandbakeBuilder = voyage.get_node("%Builder")
	await hold(KEY_B)
	await seconds(2)
	var spot := town.way[8]
	await point_at(spot)
	check(builder.type.name == "Cottage" and builder.fit == Landbake.FIT_NEEDS_BUILDING, "a cottage needs a well")
	await shot("ghost-yellow")
	while builder.type.name != "Well":
		await hold(KEY_TAB)
	await click()
	check(town.way.size() > 0 and spot not in town.way, "the walker goes round the well")
	await hold(KEY_TAB)
	await point_at(spot + Vector3(4, 0, 0))
	check(builder.fit == Landbake.FIT_BLOCKED and builder.obstacles & Landbake.OBSTACLE_OCCUPIED, "the well is in the way")
	await seconds(1)
	await shot("ghost-red")
	await point_at(spot + Vector3(10, 0, 0))
	await click()
	await hold(KEY_TAB)
	await hold(KEY_TAB)
	await hold(KEY_R)
	await point_at(spot + Vector3(-12, 0, 0))
	await seconds(1)
	await shot("ghost-green")
	check(builder.turns == 1 and features.game.buildings("archipelago", "hearthholm").size() == 2, "two are built")
	await hold(KEY_B)


func _chart() -> void:
	var chart: LandbakeChart = voyage.get_node("%Chart")
	var storm: Storm = voyage.get_node("%Storm")
	var goal := Vector3(300, 0, 680)
	await jump(640, 330, 320)
	storm.position = player.position.lerp(goal, 0.55)
	await hold(KEY_M)
	await move_mouse(chart.to_chart(goal))
	await click()
	await shot("chart")
	await hold(KEY_M)
	await seconds(4)
	await shot("storm")
	var is_hit := false
	while player.route:
		is_hit = is_hit or storm.covers(player.position)
		await physics_frame
	check(player.position.distance_to(goal) < 15 and not is_hit, "a click on the chart sails there, round the storm")


func _battle() -> void:
	var traffic: Traffic = voyage.get_node("%Traffic")
	var pirate := traffic.pirates[0]
	pirate.hull = Ship.FULL_HULL
	pirate.position = Vector3(200, 0, 760)
	await jump(200, 640, 0)
	var hull := player.hull
	while player.hull == hull:
		await physics_frame
	await shot("pirate")
	while pirate in traffic.pirates:
		await hold(KEY_SPACE, 1.3)
	await shot("loot")
	check(features.drops().size() == 1, "a pirate who is sunk leaves loot")


func _quest() -> void:
	await jump(520, -620, 125)
	await shot("gate")
	await jump(-735, -590, 190)
	await hold(KEY_SPACE)
	await seconds(2)
	check(is_present("false_cliff"), "with no powder, the false wall stands")
	await shot("false-wall")

	await jump(-200, -225, 20)
	await shot("stall")
	await hold(KEY_E)
	await choose("Powder: 60")
	await shot("shop")
	await choose("Set sail")
	await jump(-735, -590, 190)
	await hold(KEY_SPACE)
	await seconds(1.4)
	await shot("false-wall-falls")
	await jump(-745, -730, 180)
	await shot("key")
	await jump(-745, -775, 180)
	check(not is_present("false_cliff") and not is_present("tide_gate"), "powder opens the wall, and the key the gate")

	await jump(765, -790, 130)
	await hold(KEY_E)
	await seconds(0.3)
	await shot("switch")
	check(not is_present("dragon_gate"), "the bell opens the other gate")


func _death() -> void:
	await jump(440, -600, 115)
	await jump(830, -340, 0)
	await shot("hazard")
	var coins := features.game.counter("coins")
	await jump(830, -280, 0)
	await player.sunk
	await seconds(1)
	await shot("sinking")
	await features.placed
	await seconds(1)
	check(features.game.counter("coins") == 0 and player.hull == 100, "a death costs the coins, and gives a new ship")
	check(player.position.distance_to(Vector3(440, 0, -600)) < 15, "that lies at the checkpoint")
	await jump(830, -330, 0)
	await shot("wreck")
	var found := features.game.counter("coins")
	await jump(830, -290, 0)
	check(coins > 0 and features.game.counter("coins") == found + coins, "the wreck gives them back")


func _portal() -> void:
	await jump(1165, 335, 20)
	await hold(KEY_W, 1.2)
	await seconds(5)
	await shot("readme")
	await jump(830, 760, 350)
	await shot("portal")
	await hold(KEY_W, 1.2)
	await features.placed
	await seconds(2)
	await shot("second-map")
	check(land.map.name == "frozen_court", "the portal leads to the second map")

	var ferry := land.world.feature("ice_ferry")
	await jump(-170, 6, 90)
	await shot("ferry-coming")
	while features.game.pose(ferry.id).position != ferry.position:
		await physics_frame
	await jump(ferry.position.x, ferry.position.y, 90)
	while player.position.x < 0:
		await physics_frame
	await shot("ferry")
	while player.position.x < 120:
		await physics_frame
	check(player.hull > 0, "the ferry carries the ship over the ice")
	await jump(280, 0, 90)
	await shot("crown")
	await hold(KEY_W, 1.2)
	await menu.visibility_changed
	await shot("end")
	check(voyage.is_won, "the crown ends the game")
	await choose("Sail on")


func _slots() -> void:
	await hold(KEY_ESCAPE)
	await shot("pause")
	await choose("Save")
	await hold(KEY_ESCAPE)
	await choose("Choose another slot")
	await choose("Slot 1: a new voyage")
	check(land.map.name == "archipelago" and features.game.flags().is_empty(), "another slot is a new game")
	check((voyage.get_node("%Traffic") as Traffic).pirates.size() == Traffic.PIRATES, "with all its pirates")
	await hold(KEY_ESCAPE)
	await choose("Choose another slot")
	await choose("Slot 2: go on")
	check(land.map.name == "frozen_court" and features.game.has_flag("crown"), "the first slot has its game")
	check(features.game.buildings("archipelago", "hearthholm").size() == 2, "and its town")

	var place := player.position
	player.hurt(Ship.FULL_HULL)
	await hold(KEY_ESCAPE)
	await choose("Load the last save")
	await settle()
	await seconds(3)
	check(player.hull > 0 and player.position.distance_to(place) < 40, "a death does not follow into a loaded game")


func check(holds: bool, what: String) -> void:
	if not holds:
		push_error("failed: " + what)


func is_present(id: String) -> bool:
	return features.is_present(land.world.feature(id))


func seconds(count: float) -> void:
	await create_timer(count).timeout


## Puts the ship down at rest, with a heading as a map gives one. All on the straight way there counts as touched.
func jump(x: float, z: float, heading: float) -> void:
	player.stop()
	player.linear_velocity = Vector3.ZERO
	player.transform = Transform3D(Basis(Vector3.UP, deg_to_rad(heading + 180)), Vector3(x, 0, z))
	await settle()


## Waits until no region is on its way, which takes real time and not the game's.
func settle() -> void:
	while land.world.plan(land.to_map(player.position), loaded).load:
		OS.delay_msec(10)
		await process_frame
	await seconds(2.5)


func hold(code: Key, duration := 0.1) -> void:
	for is_pressed: bool in [true, false]:
		var key := InputEventKey.new()
		key.keycode = code
		key.physical_keycode = code
		key.pressed = is_pressed
		Input.parse_input_event(key)
		await seconds(duration if is_pressed else 0.1)


func move_mouse(to: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = root.get_final_transform() * to
	mouse = motion.position
	Input.parse_input_event(motion)
	await seconds(0.1)


func point_at(point: Vector3) -> void:
	await move_mouse(root.get_camera_3d().unproject_position(point))


func click() -> void:
	for is_pressed: bool in [true, false]:
		var button := InputEventMouseButton.new()
		button.position = mouse
		button.button_index = MOUSE_BUTTON_LEFT
		button.pressed = is_pressed
		Input.parse_input_event(button)
		await seconds(0.1)


func choose(text: String) -> void:
	for button: Button in menu.find_children("*", "Button", true, false):
		if button.text == text and menu.visible:
			await move_mouse(button.get_global_rect().get_center())
			await click()
			return
	check(false, "the menu offers " + text)


func shot(title: String) -> void:
	await process_frame
	if DisplayServer.get_name() != "headless":
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png(OS.get_environment("SCREENSHOTS").path_join(title + ".png"))
