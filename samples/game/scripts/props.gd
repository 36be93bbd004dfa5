# SPDX-License-Identifier: MIT
extends Node3D
## How each kind of feature looks, and what is seen when it is set off. Its own children are the drops.

const GREEN := Color(0.4, 1, 0.5, 0.55)
const VIOLET := Color(0.72, 0.45, 1, 0.7)
const CYAN := Color("66e0ff")

var _drop_places: Array = []

@onready var _features: LandbakeFeatures = %Features
@onready var _land: LandbakeLand = %Land
@onready var _effects: Effects = %Effects


func _ready() -> void:
	_features.feature_loaded.connect(_dress)
	_features.opened.connect(_lower)
	_features.switched.connect(_show_switch)
	_features.picked_up.connect(_burst.bind(Shapes.GOLD))
	_features.checkpoint.connect(_burst.bind(GREEN))
	_features.hint.connect(_burst.bind(Shapes.STONE))
	_features.warning.connect(_burst.bind(Shapes.STONE))


func _process(_delta: float) -> void:
	var places := _features.drops().map(func(drop: LandbakeDrop) -> Vector3: return _land.to_scene(drop.position))
	if places != _drop_places:
		_drop_places = places
		Shapes.clear(self)
		for place: Vector3 in places:
			_wreck(Shapes.group(self, place))


func _dress(feature: LandbakeFeature, node: Node3D) -> void:
	var art := Shapes.group(node)
	art.name = "Art"
	match feature.kind:
		Landbake.FEATURE_KIND_PICKUP:
			_treasure(art, feature)
		Landbake.FEATURE_KIND_CHECKPOINT:
			Shapes.ring(art, GREEN, feature.radius, 0.7)
			_beacon(art, GREEN)
		Landbake.FEATURE_KIND_SWITCH:
			Shapes.post(art, Shapes.STONE, 3, 8, Vector3.DOWN * 3, 0.6)
			Shapes.ball(art, Color.FIREBRICK, Vector3.ONE * 2.2, Vector3.UP * 7).name = "Lamp"
			_light(node, _features.game.is_on(feature.signal))
		Landbake.FEATURE_KIND_PORTAL:
			_portal(art, feature.radius)
		Landbake.FEATURE_KIND_HAZARD when feature.radius > 0:
			_whirlpool(art, feature.radius)
		Landbake.FEATURE_KIND_HAZARD:
			_strew(art, feature, Color("cfeaff"), 3, 0)
		Landbake.FEATURE_KIND_SURFACE:
			_strew(art, feature, Color.WHITE if feature.tag == "ice" else Color("3d5a22"), 0.15, 0.8)
		Landbake.FEATURE_KIND_SHOP:
			_stall(art)
		Landbake.FEATURE_KIND_BARRIER:
			_wall(art, feature)
		Landbake.FEATURE_KIND_MOVER:
			_rail(art, feature.radius)


func _treasure(art: Node3D, pickup: LandbakeFeature) -> void:
	var trinket := Shapes.group(art, Vector3.UP * 4)
	Shapes.spin(trinket, 3)
	if pickup.grants.is_empty():
		Shapes.post(trinket, Shapes.GOLD, 2.4, 0.5).rotation.x = PI / 2
	elif pickup.id == Voyage.PRIZE:
		Shapes.post(trinket, Shapes.GOLD, 3, 1.6)
		for i in 7:
			Shapes.post(trinket, Shapes.GOLD, 0.9, 3, Vector3(0, 1.6, 2.2).rotated(Vector3.UP, TAU * i / 7), 0)
	else:
		Shapes.ring(trinket, Shapes.GOLD, 1.6, 0.6, Vector3.UP * 4).rotation.x = PI / 2
		Shapes.post(trinket, Shapes.GOLD, 0.35, 4.5, Vector3.DOWN * 2)
		Shapes.box(trinket, Shapes.GOLD, Vector3(1.6, 1.2, 0.4), Vector3(0.8, -1.2, 0))
	_beacon(art, Shapes.GOLD)


func _beacon(art: Node3D, color: Color) -> void:
	Shapes.post(art, Color(color, 0.25), 1.2, 45, Vector3.ZERO, 0)


func _portal(art: Node3D, radius: float) -> void:
	var hoops := Shapes.group(art)
	for i in 3:
		Shapes.ring(hoops, VIOLET, radius, 0.9).rotation = Vector3(PI / 2, PI * i / 3, 0)
	Shapes.ring(art, VIOLET, radius, 1.5)
	Shapes.spin(hoops, 14)


func _whirlpool(art: Node3D, radius: float) -> void:
	for i in range(1, 9):
		var ring_radius := radius * i / 8
		Shapes.post(art, Color(0, 0.04, 0.12, 0.2), ring_radius, 0.2 - 0.02 * i)
		var offset := Vector3.BACK.rotated(Vector3.UP, i) * radius / 22
		Shapes.ring(art, Color(1, 1, 1, 0.5), ring_radius, 0.9, offset).scale.y = 0.6
	Shapes.spin(art, 4)


# Floes, kelp or spikes of ice, wherever the feature's shape is.
func _strew(art: Node3D, feature: LandbakeFeature, color: Color, height: float, taper: float) -> void:
	for i in 500:
		var offset := Vector2.RIGHT.rotated(2.4 * i) * 6.5 * sqrt(i)
		if feature in _land.world.features_near(feature.position + offset, 0):
			Shapes.post(art, color, 2 + i % 3, height, _land.direction_to_scene(offset), taper)


func _stall(art: Node3D) -> void:
	Shapes.box(art, Shapes.WOOD, Vector3(11, 1.2, 11))
	Shapes.box(art, Shapes.CANVAS, Vector3(6, 4, 6), Vector3.UP * 2.5)
	Shapes.roof(art, Color("e2679a"), Vector3(8.5, 3, 8.5), Vector3.UP * 4.5)


func _rail(art: Node3D, radius: float) -> void:
	for i in 8:
		Shapes.post(art, Shapes.WOOD, 0.4, 4, Vector3.BACK.rotated(Vector3.UP, TAU * i / 8) * (radius - 1))


# Stakes for a gate, and rocks for a false wall, down the middle of its four corners.
func _wall(art: Node3D, barrier: LandbakeFeature) -> void:
	for block in art.get_parent().find_children("*_surface", "MeshInstance3D", false, false):
		(block as Node3D).hide()
	var corners := Transform2D(0, -barrier.position) * barrier.polygon()
	var sides: Array[Vector2] = [corners[1] - corners[0], corners[2] - corners[1]]
	var span := _land.direction_to_scene(sides[0] if sides[0].length() > sides[1].length() else sides[1])
	var is_rock := barrier.rules.hint > 0
	var count := ceili(span.length() / (7.0 if is_rock else 3.0))
	for i in count + 1:
		var place := span * (float(i) / count - 0.5)
		if is_rock:
			Shapes.ball(art, Shapes.STONE.darkened(0.06 * (i % 3)), Vector3(7, 9 + 4 * sin(2.4 * i), 7), place)
		else:
			Shapes.post(art, Shapes.WOOD, 1.2, 13, place + Vector3.DOWN * 3, 0.6)
	if not is_rock:
		var bar := Shapes.box(art, CYAN if barrier.signal else Shapes.GOLD, Vector3(2.8, 1, span.length()), Vector3.UP * 6)
		bar.basis = Basis.looking_at(span)


# The barrier itself is gone at once, so a copy of its art sinks in its place.
func _lower(event: LandbakeGameEvent) -> void:
	var node := _features.node_of(event.id)
	if node == null:
		return
	var copy: Node3D = node.get_node("Art").duplicate()
	copy.position = node.global_position
	_effects.add_child(copy)
	_effects.burst(copy.position, Effects.SPRAY, 2.5)
	var sinking := copy.create_tween()
	sinking.tween_property(copy, "position:y", -16, 2.5)
	sinking.tween_callback(copy.queue_free)


func _show_switch(event: LandbakeGameEvent) -> void:
	_burst(event, CYAN)
	if _features.node_of(event.id):
		_light(_features.node_of(event.id), event.amount > 0)


func _light(switch: Node3D, is_on: bool) -> void:
	(switch.get_node("Art/Lamp") as MeshInstance3D).material_override = Shapes.paint(CYAN if is_on else Color.FIREBRICK)


func _burst(event: LandbakeGameEvent, color: Color) -> void:
	_effects.burst(_land.to_scene(event.position) + Vector3.UP * 3, color, 1.5)


func _wreck(art: Node3D) -> void:
	Shapes.ball(art, Shapes.WOOD, Vector3(2.2, 2, 5), Vector3.DOWN / 2).rotation.x = 0.4
	Shapes.post(art, Shapes.WOOD, 0.2, 7, Vector3.RIGHT * 2).rotation.z = -0.6
	_beacon(art, Color.WHITE)
