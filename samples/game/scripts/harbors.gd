# SPDX-License-Identifier: MIT
extends Node3D
## Each harbour's name and roofs, the buoys round its safe zone, and its turrets, which fire on pirates.

const BUOYS := 28
const HOUSE_HEIGHT := 4.0
const TURRET_RANGE := 110.0
const TURRET_DAMAGE := 12.0
const RELOAD_SECONDS := 3.0

var _guns: Array[Node3D] = []

@onready var _land: LandbakeLand = %Land
@onready var _traffic: Traffic = %Traffic
@onready var _effects: Effects = %Effects


func _ready() -> void:
	_land.map_changed.connect(_build)
	_build()
	create_tween().set_loops().tween_callback(_volley).set_delay(RELOAD_SECONDS)


func _build() -> void:
	Shapes.clear(self)
	_guns.clear()
	for harbor in _land.world.harbors():
		var dock := _land.to_scene_3d(harbor.dock)
		_post_name(harbor.city_id.capitalize(), dock)
		for i in BUOYS:
			var place := dock.slide(Vector3.UP) + Vector3.BACK.rotated(Vector3.UP, TAU * i / BUOYS) * harbor.safe_zone_radius
			if _land.island_at(place) == null:
				Shapes.post(self, Color("4f86d9"), 0.9, 2.4, place + Vector3.DOWN / 2, 0.2)
		for i in harbor.island.anchor_count:
			_roof(harbor.island.anchor_at(i))
		for turret in harbor.turrets():
			_build_turret(_land.to_scene(turret), _land.direction_to_scene(harbor.forward))


func _post_name(text: String, dock: Vector3) -> void:
	var label := Label3D.new()
	label.text = text
	label.font_size = 64
	label.pixel_size = 0.1
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.visibility_range_end = 450
	label.position = dock + Vector3.UP * 26
	add_child(label)


# The bake draws a house that has no prefab as a plain block.
func _roof(anchor: LandbakeAnchor) -> void:
	if anchor.type == "CityHouse":
		var eaves := _land.to_scene_3d(anchor.position) + Vector3.UP * HOUSE_HEIGHT
		var roof := Shapes.roof(self, Color("b5482f"), Vector3(4, 2, 4), eaves)
		roof.basis = Basis.looking_at(_land.direction_to_scene(anchor.forward))


func _build_turret(place: Vector3, facing: Vector3) -> void:
	var foot := StaticBody3D.new()
	foot.position = place
	add_child(foot)
	var shape := CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	shape.scale = Vector3.ONE * 5
	foot.add_child(shape)
	var obstacle := LandbakeObstacle.new()
	obstacle.radius = 2.6
	obstacle.land = _land
	foot.add_child(obstacle)
	Shapes.post(self, Shapes.STONE, 2.6, 9, place + Vector3.DOWN * 4, 0.7)
	var gun := Shapes.group(self, place + Vector3.UP * 5.5)
	Shapes.ball(gun, Color("4f86d9"), Vector3(1.6, 1.2, 1.6))
	Shapes.box(gun, Color("26232b"), Vector3(0.6, 0.6, 3), Vector3(0, 0.3, -2))
	gun.basis = Basis.looking_at(facing)
	_guns.append(gun)


func _volley() -> void:
	for gun in _guns:
		var pirate := _traffic.pirate_near(gun.position, TURRET_RANGE)
		if pirate:
			gun.look_at(pirate.position)
			_effects.shoot(gun.position, pirate.position).connect(pirate.hurt.bind(TURRET_DAMAGE))
