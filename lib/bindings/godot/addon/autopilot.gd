# SPDX-License-Identifier: MIT
class_name LandbakeAutopilot
extends Node
## Plays [code]landbake walkthrough --format json[/code] with the player's own ship, to test that a game can be won.
##
## The walkthrough's ship turns on the spot, and this one cannot. So its helm finds a way of its own to each place
## where something happens. The game takes portals and answers deaths, as it does for a player.

# Metres that a walkthrough's point may lie from what it is said to touch.
const SLACK: float = 0.1
# The throttle for the last metres, which no route leads into.
const CREEP: float = 0.3

@export var features: LandbakeFeatures
## That of the player's ship.
@export var helm: LandbakeHelm
## How long one step may take.
@export_range(1, 3600, 1, "or_greater", "suffix:s") var patience: float = 600.0

## Fires at a global position, and is called in each frame until the shot has worked. With none, a hit lands at once.
var shoot: Callable

# The ids that events have named, each after its map's name.
var _had: Dictionary[String, bool] = {}
# Where the `sail` steps since the last stop have led.
var _goal := Vector3.INF
var _has_stopped := false
var _seconds_left := 0.0


func _ready() -> void:
	if features == null or helm == null:
		push_error("%s needs its features and a helm" % get_path())
		return
	features.happened.connect(_remember)
	helm.arrived.connect(func() -> void: _has_stopped = true)


func _physics_process(delta: float) -> void:
	_seconds_left -= delta


## Plays one step, and gives false if it could not. Await each before the next.
func take(step: Dictionary) -> bool:
	_seconds_left = patience
	var game := features.game
	var id: String = step.get("feature", "")
	var seconds: float = step.get("seconds", 0.0)
	match step.do:
		"start":
			_had.clear()
			return features.start() == Landbake.STATUS_OK
		"sail":
			return await _aim_for(_point_of(step))
		"have":
			return await _have(str(step.map), id)
		"visit":
			return await _visit(str(step.city))
		"arrive":
			return await _arrive(str(step.map), _point_of(step))
		"use":
			return await _close_on(features.land.world.feature(id)) and game.use() == Landbake.STATUS_OK
		"hit":
			return await _close_on(features.land.world.feature(id)) and await _hit(id, _point_of(step))
		"buy":
			return range(step.count).all(_buy.bind(step.shop, step.item).unbind(1))
		"wait":
			return await _reach_goal() and await _lie_still(seconds)
		"board":
			return await _board(features.land.world.feature(str(step.mover)), seconds)
		"ride":
			return await _lie_still(seconds)
	return _act_for_the_game(step, id) == Landbake.STATUS_OK


func _act_for_the_game(step: Dictionary, id: String) -> Landbake.Status:
	var game := features.game
	match step.do:
		"grant":
			return game.set_flag(str(step.flag))
		"earn":
			var amount: int = step.amount
			return game.set_counter(str(step.counter), game.counter(str(step.counter)) + amount)
		"put":
			return game.put_actor("", id, str(step.actor), features.land.to_map(_point_of(step)), features.player_radius)
		"remove":
			return game.remove_actor(id)
	return Landbake.STATUS_BAD_ARGUMENT


# A point is only a bend in the way, unless the walkthrough touches something there.
func _aim_for(point: Vector3) -> bool:
	_goal = point
	var land := features.land
	for feature in land.world.features():
		if feature.rules.on != Landbake.TRIGGER_TOUCH or not features.is_present(feature):
			continue
		if feature in land.world.features_near(land.to_map(point), features.player_radius + feature.rules.reach + SLACK):
			return await _close_on(feature)
	return true


func _have(map_name: String, id: String) -> bool:
	var is_had := _is_had.bind(_key_of(map_name, id))
	if is_had.call():
		return true
	var feature := features.land.world.feature(id)
	if feature.kind == Landbake.FEATURE_KIND_SPAWN:
		return await _reach_goal()
	if feature.kind == Landbake.FEATURE_KIND_MOVER:
		return true
	return (feature.rules.on != Landbake.TRIGGER_TOUCH or await _close_on(feature)) and await _until(is_had)


func _visit(city_id: String) -> bool:
	var land := features.land
	var harbor := land.world.harbor(city_id)
	return await _sail(land.city_spawn(city_id), func() -> bool: return land.safe_zone(_place()) == harbor)


func _arrive(map_name: String, point: Vector3) -> bool:
	_goal = Vector3.INF
	var is_on_map := func() -> bool: return features.land.map.name.nocasecmp_to(map_name) == 0
	return await _until(func() -> bool: return is_on_map.call() and _place().distance_to(point) < helm.turn_radius)


# Sails to where the walkthrough does, and on from there until the feature is in reach.
func _close_on(feature: LandbakeFeature) -> bool:
	var middle := features.position_of(feature)
	var goal := _goal if _goal.is_finite() else middle
	if feature.rules.side == Vector2.ZERO and not features.land.is_blocked(goal, middle, features.player_radius):
		goal = middle
	_goal = Vector3.INF
	var is_there := features.reaches.bind(feature)
	var has_come := await _sail(goal, is_there) and await _until(is_there, _steer_at.bind(middle))
	# The game is told of the ship's place later in this frame.
	await get_tree().physics_frame
	return has_come


func _board(mover: LandbakeFeature, seconds: float) -> bool:
	var awaited := mover.pose_at(seconds)
	var is_due := func() -> bool:
		var now := features.game.pose(mover.id)
		var slack := mover.rules.speed / Engine.physics_ticks_per_second + SLACK
		return now.position.distance_to(awaited.position) < slack and now.velocity.dot(awaited.velocity) >= 0
	_goal = Vector3.INF
	var keep_to_the_middle := helm.sail_to.bind(features.land.to_scene(awaited.position))
	return await _until(func() -> bool: return features.ferry == mover and is_due.call(), keep_to_the_middle)


func _reach_goal() -> bool:
	var goal := _goal
	_goal = Vector3.INF
	return not goal.is_finite() or await _sail(goal, func() -> bool: return false)


# The order is given in each frame, since a death, a load or a closed way may have ended it.
func _sail(goal: Vector3, is_enough: Callable) -> bool:
	_has_stopped = false
	return await _until(func() -> bool: return _has_stopped or is_enough.call(), helm.sail_to.bind(goal))


func _lie_still(seconds: float) -> bool:
	helm.steered = false
	helm.throttle = 0
	# The wait does not count against the step's patience.
	var end := _seconds_left
	_seconds_left += seconds
	return await _until(func() -> bool: return _seconds_left <= end)


func _steer_at(point: Vector3) -> void:
	helm.steered = false
	helm.rudder = clampf(3 * _place().direction_to(point).signed_angle_to(-helm.body.global_basis.z, Vector3.UP), -1, 1)
	helm.throttle = CREEP


func _until(is_done: Callable, meanwhile := Callable()) -> bool:
	while not is_done.call():
		if _seconds_left < 0:
			return false
		if meanwhile:
			meanwhile.call()
		await get_tree().physics_frame
	return true


# It goes on firing until something comes of it, since a gun may not be loaded.
func _hit(id: String, point: Vector3) -> bool:
	var key := _key_of(features.land.map.name, id)
	_had.erase(key)
	return await _until(_is_had.bind(key), shoot.bind(point) if shoot else features.hit.bind(_place(), point))


func _buy(shop: String, item: String) -> bool:
	return features.game.buy(shop, item) == Landbake.STATUS_OK


func _remember(event: LandbakeGameEvent) -> void:
	if event.kind not in [Landbake.EVENT_KIND_LOCKED, Landbake.EVENT_KIND_HINT]:
		_had[_key_of(event.map, event.id)] = true


func _is_had(key: String) -> bool:
	return key in _had


func _key_of(map_name: String, id: String) -> String:
	return map_name.path_join(id).to_lower()


func _place() -> Vector3:
	return features.player.global_position


func _point_of(step: Dictionary) -> Vector3:
	var at: PackedFloat32Array = step.at
	return features.land.to_scene(Vector2(at[0], at[1]))
