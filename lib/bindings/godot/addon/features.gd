# SPDX-License-Identifier: MIT
class_name LandbakeFeatures
extends Node
## Plays out the features of a world: it tells a [LandbakeGame] where the player is, and gives its events as
## signals.
##
## It opens the scene's barriers, moves its movers, and hides taken pickups and hazards that are off. Nothing
## happens until [method start]. An event's position is in the coordinates of its map.

## Each event, just before the signal of its kind.
signal happened(event: LandbakeGameEvent)
## The player has been put somewhere, by [method start], [method arrive] or [method respawn].
signal placed
## A feature's node has come into the scene, as when its region is loaded. Hang your own art on it here.
signal feature_loaded(feature: LandbakeFeature, node: Node3D)

@warning_ignore_start("unused_signal")
signal region_entered(event: LandbakeGameEvent)
signal region_discovered(event: LandbakeGameEvent)
signal island_discovered(event: LandbakeGameEvent)
## Call [method take_portal] when the screen has faded.
signal portal(event: LandbakeGameEvent)
signal checkpoint(event: LandbakeGameEvent)
signal picked_up(event: LandbakeGameEvent)
signal drop_near(event: LandbakeGameEvent)
signal hint(event: LandbakeGameEvent)
signal locked(event: LandbakeGameEvent)
signal warning(event: LandbakeGameEvent)
signal falling(event: LandbakeGameEvent)
signal opened(event: LandbakeGameEvent)
signal closed(event: LandbakeGameEvent)
signal switched(event: LandbakeGameEvent)
signal signal_on(event: LandbakeGameEvent)
signal signal_off(event: LandbakeGameEvent)
signal damage(event: LandbakeGameEvent)
## The player sets nothing off until [method respawn].
signal killed(event: LandbakeGameEvent)
signal returned(event: LandbakeGameEvent)
signal shop(event: LandbakeGameEvent)
signal bought(event: LandbakeGameEvent)
signal actor_damage(event: LandbakeGameEvent)
signal actor_killed(event: LandbakeGameEvent)
@warning_ignore_restore("unused_signal")

const FeatureNodes := preload("feature_nodes.gd")

## Its map is changed to the one that the player is on.
@export var land: LandbakeLand
## The maps that portals lead to. The land's own need not be listed.
@export var maps: Array[LandbakeMap] = []
## The ship, whose bow is -Z.
@export var player: Node3D
@export_range(0, 50, 0.1, "or_greater", "suffix:m") var player_radius := 2.0
## Whether the player sails onto movers and is carried by them. If not, they are as solid as land. Set it before
## [method start].
@export var rides_movers := false
## Whether the land's queries keep out of the hazards that are on, as they do of closed barriers.
@export var avoid_hazards := false:
	set(value):
		avoid_hazards = value
		if is_started():
			_refresh()

## For flags, counters, shops and the rest. [method start] replaces it.
var game := LandbakeGame.open()
## The mover that is carrying the player, or null. See [member rides_movers].
var ferry: LandbakeFeature

var _nodes: FeatureNodes
var _longest_reach := 0.0
var _signals := _signals_by_kind()


func _physics_process(delta: float) -> void:
	if not is_started() or not is_instance_valid(player):
		return
	game.move(land.to_map(player.global_position), player_radius)
	ferry = _nodes.mover_under(game, land.to_map(player.global_position)) if rides_movers else null
	var deck := position_of(ferry) if ferry else Vector3.ZERO
	game.advance(delta)
	if ferry:
		player.global_position += position_of(ferry) - deck
	_send_events()
	_nodes.follow(game, land.to_map(player.global_position), player_radius)


## Begins a new game, or goes on with a loaded one, and puts the player in place. If that fails, any game that
## was running goes on.
func start(loaded: LandbakeGame = null) -> Landbake.Status:
	if land == null or land.map == null or player == null:
		push_error("%s needs a player, and a land with a map" % get_path())
		return Landbake.STATUS_BAD_ARGUMENT
	if land.map not in maps:
		maps.append(land.map)
	var next := loaded if loaded else LandbakeGame.open()
	for map in maps:
		next.add_map(map.name, map.world)
	var place := next.start()
	if place:
		game = next
	return _put_player(place)


func is_started() -> bool:
	return _nodes != null


## Takes the player to where a [signal portal] event's portal leads.
func take_portal(event: LandbakeGameEvent) -> Landbake.Status:
	var gate := land.world.feature(event.id)
	return arrive(gate.to, gate.map) if gate else Landbake.last_status()


## Puts the player at a spawn, by default on the same map.
func arrive(spawn: String, map_name := "") -> Landbake.Status:
	return _put_player(game.arrive(map_name, spawn))


## After a death, puts the player at the checkpoint, or where the hazard says.
func respawn() -> Landbake.Status:
	return _put_player(game.respawn())


## The player's shot or blow, between two global positions.
func hit(from: Vector3, to: Vector3) -> Landbake.Status:
	return game.hit(land.to_map(from), land.to_map(to))


## A feature's node in the scene, as to hang your own art on. Null while its region is not loaded.
func node_of(id: String) -> Node3D:
	return _nodes.find(id) if is_started() else null


## False for a pickup that is taken, a solid barrier that is open, and a hazard that is off.
func is_present(feature: LandbakeFeature) -> bool:
	return not is_started() or _nodes.is_present(feature)


## Where a feature's centre is now, which for a mover changes.
func position_of(feature: LandbakeFeature) -> Vector3:
	var moves := is_started() and feature.kind == Landbake.FEATURE_KIND_MOVER
	return land.to_scene(game.pose(feature.id).position if moves else feature.position)


## Whether the player is near enough to touch or use a feature.
func reaches(feature: LandbakeFeature) -> bool:
	return feature in land.world.features_near(land.to_map(player.global_position), player_radius + feature.rules.reach)


## What the player can set off from here in this way, as for a prompt or a gun's aim.
func within_reach(trigger: Landbake.Trigger) -> Array[LandbakeFeature]:
	var found: Array[LandbakeFeature] = []
	for feature in land.world.features_near(land.to_map(player.global_position), player_radius + _longest_reach):
		if feature.rules.on == trigger and is_present(feature) and reaches(feature):
			found.append(feature)
	return found


## Puts down a pickup at a global position, which adds to a counter. It replaces any drop with that id.
func drop(id: String, point: Vector3, radius: float, counter: String, value: int) -> Landbake.Status:
	var dropped := LandbakeDrop.new()
	dropped.id = id
	dropped.map = land.map.name
	dropped.position = land.to_map(point)
	dropped.radius = radius
	dropped.counter = counter
	dropped.value = value
	return game.drop(dropped)


## Those that lie on the player's map.
func drops() -> Array[LandbakeDrop]:
	return game.drops().filter(func(each: LandbakeDrop) -> bool: return each.map.nocasecmp_to(land.map.name) == 0)


func _put_player(place: LandbakeMapPlace) -> Landbake.Status:
	if place == null:
		return Landbake.last_status()
	for map in maps:
		if map != land.map and map.name.nocasecmp_to(place.map) == 0:
			land.map = map
	if not is_started():
		_nodes = FeatureNodes.new(land)
		_nodes.adopted.connect(_on_adopted)
		add_child(_nodes, false, INTERNAL_MODE_BACK)
	ferry = null
	_longest_reach = 0
	for feature in land.world.features():
		_longest_reach = maxf(_longest_reach, feature.rules.reach)
	_refresh()
	_teleport(place)
	placed.emit()
	return Landbake.STATUS_OK


func _on_adopted(feature: LandbakeFeature, node: Node3D) -> void:
	if rides_movers and feature.kind == Landbake.FEATURE_KIND_MOVER and player is PhysicsBody3D:
		(node as PhysicsBody3D).add_collision_exception_with(player)
	feature_loaded.emit(feature, node)


# The ship keeps its height above the water, and loses its way.
func _teleport(place: LandbakeMapPlace) -> void:
	var height := land.to_map_3d(player.global_position).y
	player.global_position = land.to_scene_3d(Vector3(place.position.x, height, place.position.y))
	player.look_at(player.global_position + land.direction_to_scene(place.forward), land.global_basis.y)
	player.reset_physics_interpolation()
	if player is RigidBody3D:
		(player as RigidBody3D).linear_velocity = Vector3.ZERO
		(player as RigidBody3D).angular_velocity = Vector3.ZERO
	elif player is CharacterBody3D:
		(player as CharacterBody3D).velocity = Vector3.ZERO


func _send_events() -> void:
	var event := game.next_event()
	while event:
		if event.kind in [Landbake.EVENT_KIND_OPENED, Landbake.EVENT_KIND_CLOSED, Landbake.EVENT_KIND_PICKED_UP]:
			_refresh()
		happened.emit(event)
		if event.kind in _signals:
			_signals[event.kind].emit(event)
		event = game.next_event()


func _refresh() -> void:
	land.mask = game.mask_of("", avoid_hazards)
	_nodes.read_state(game)


func _signals_by_kind() -> Dictionary[int, Signal]:
	var signals: Dictionary[int, Signal] = {}
	for constant in ClassDB.class_get_enum_constants(&"Landbake", &"EventKind"):
		var signal_name := constant.trim_prefix("EVENT_KIND_").to_lower()
		if has_signal(signal_name):
			signals[ClassDB.class_get_integer_constant(&"Landbake", constant)] = Signal(self, signal_name)
	return signals
