# SPDX-License-Identifier: MIT
extends Node
## Keeps the scene's barriers, hazards, pickups and movers as a game has them, in scenes that load later too.

signal adopted(feature: LandbakeFeature, node: Node3D)

const Extras := preload("extras.gd")

var _land: LandbakeLand
var _features: Dictionary[Node3D, LandbakeFeature] = {}
# Nodes wait here until the next step, when their children are in the tree and the land has their map.
var _arrivals: Array[Node] = []
var _movers: Dictionary[Node3D, String] = {}
var _one_ways: Dictionary[Node3D, LandbakeFeature] = {}
var _passages: PackedByteArray = []
var _taken: PackedStringArray = []
var _is_stale := true


func _init(land: LandbakeLand) -> void:
	_land = land


func _enter_tree() -> void:
	get_tree().node_added.connect(_notice)
	_land.map_changed.connect(_rescan)
	_rescan()


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_notice)
	_land.map_changed.disconnect(_rescan)


## Null while the feature's scene is not loaded.
func find(id: String) -> Node3D:
	_take_arrivals()
	for node in _features:
		if _features[node].id.nocasecmp_to(id) == 0:
			return node
	return null


## Call this when a barrier, hazard or pickup may have changed.
func read_state(game: LandbakeGame) -> void:
	_passages = game.mask_of("", false).passages
	_taken = game.list(_land.map.name, Landbake.SAVED_LIST_TAKEN)
	_is_stale = true


func is_present(feature: LandbakeFeature) -> bool:
	if feature.kind == Landbake.FEATURE_KIND_PICKUP:
		return feature.id not in _taken
	return not _can_vanish(feature) or _passages[feature.index] != Landbake.PASSAGE_OPEN


## The mover whose deck is under a point of the map, or null.
func mover_under(game: LandbakeGame, point: Vector2) -> LandbakeFeature:
	for node in _movers:
		var mover := _features[node]
		# Queries have a mover where it starts.
		if mover in _land.world.features_near(point - game.pose(mover.id).position + mover.position, 0):
			return mover
	return null


## Call this at each step. `player` is a point of the map.
func follow(game: LandbakeGame, player: Vector2, radius: float) -> void:
	_take_arrivals()
	if _is_stale:
		_show_state()
	for node in _movers:
		node.global_position = _land.to_scene(game.pose(_movers[node]).position)
	for node in _one_ways:
		_guard(node, _one_ways[node], player, radius)


func _rescan() -> void:
	for node: Node3D in _features.keys():
		_forget(node)
	for node in _land.find_children("*", "Node3D", true, false):
		_notice(node)


func _notice(node: Node) -> void:
	if node is Node3D and Extras.is_feature(node) and _land.is_ancestor_of(node):
		_arrivals.append(node)


func _take_arrivals() -> void:
	for node: Variant in _arrivals:
		if is_instance_valid(node):
			var arrived: Node3D = node
			_adopt(arrived)
	_arrivals.clear()


func _adopt(node: Node3D) -> void:
	if node in _features or _is_leaving(node):
		return
	var feature := _land.world.feature(Extras.id_of(node))
	if feature == null:
		return
	_features[node] = feature
	_is_stale = true
	node.tree_exiting.connect(_forget.bind(node))
	if feature.kind == Landbake.FEATURE_KIND_MOVER:
		_movers[node] = feature.id
		for animation: AnimationPlayer in node.find_children("*", "AnimationPlayer", false, false):
			# One that was not imported with the scene is the game's own.
			if animation.owner == node.owner:
				animation.active = false
	adopted.emit(feature, node)


# A scene of the last map may still be in the tree, until the end of the frame.
func _is_leaving(node: Node) -> bool:
	return node != _land and (node == null or node.is_queued_for_deletion() or _is_leaving(node.get_parent()))


func _forget(node: Node3D) -> void:
	node.tree_exiting.disconnect(_forget)
	_features.erase(node)
	_movers.erase(node)
	_one_ways.erase(node)


func _show_state() -> void:
	_is_stale = false
	_one_ways.clear()
	for node in _features:
		var feature := _features[node]
		if _can_vanish(feature):
			node.visible = is_present(feature)
			_set_solid(node, node.visible)
		if _passages[feature.index] == Landbake.PASSAGE_ONE_WAY:
			_one_ways[node] = feature


# A one-way barrier is solid while it would stop the player. It stays open until the whole ship is through.
func _guard(node: Node3D, barrier: LandbakeFeature, player: Vector2, radius: float) -> void:
	var hit := _land.world.masked_raycast(_land.mask, player, barrier.position)
	var is_in_the_way := hit != null and hit.feature == barrier
	if not is_in_the_way or barrier not in _land.world.features_near(player, radius):
		_set_solid(node, is_in_the_way)


static func _can_vanish(feature: LandbakeFeature) -> bool:
	var is_wall := feature.kind == Landbake.FEATURE_KIND_BARRIER and feature.rules.is_solid
	return is_wall or feature.kind in [Landbake.FEATURE_KIND_PICKUP, Landbake.FEATURE_KIND_HAZARD]


# A body that does not process leaves the physics, with each of its shapes still on or off as it was imported.
static func _set_solid(node: Node3D, is_solid: bool) -> void:
	node.process_mode = PROCESS_MODE_INHERIT if is_solid else PROCESS_MODE_DISABLED
