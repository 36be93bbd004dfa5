# SPDX-License-Identifier: MIT
class_name Traffic
extends Node3D
## The other ships: traders between the cities, a patrol off each, and pirates who hunt outside the safe zones.

const TRADERS := 6
const PIRATES := 3
const PIRATE_SIGHT := 170.0
const LOOT := 15

var pirates: Array[Ship] = []

var _patrols: Array[Ship] = []
var _random := LandbakeSeaRandom.new()
var _map: LandbakeMap
var _game: LandbakeGame

@onready var _land: LandbakeLand = %Land
@onready var _features: LandbakeFeatures = %Features
@onready var _player: Player = %Player


func _ready() -> void:
	_features.placed.connect(_populate)


func _physics_process(_delta: float) -> void:
	for pirate in pirates:
		_hunt(pirate)
	for patrol in _patrols:
		var quarry := pirate_near(patrol.position, Ship.GUN_RANGE)
		if quarry:
			patrol.attack(quarry)


## Null if there is none within this many metres.
func pirate_near(point: Vector3, metres: float) -> Ship:
	for pirate in pirates:
		if pirate.position.distance_to(point) < metres:
			return pirate
	return null


func _populate() -> void:
	if _map == _land.map and _game == _features.game:
		return
	_map = _land.map
	_game = _features.game
	Shapes.clear(self)
	pirates.clear()
	_patrols.clear()
	var harbors := _land.world.harbors()
	for harbor in harbors:
		_patrols.append(_launch(_land.to_scene(_land.world.patrol_point(_random, harbor)), 0, Color("4f86d9")))
		_patrols[-1].helm.speed /= 2
		_patrols[-1].helm.patrol(harbor.city_id)
	for i in mini(TRADERS, harbors.size()):
		_launch_trader(harbors[i], i)
	for i in mini(PIRATES, harbors.size()):
		_launch_pirate(harbors[-1 - i])


func _launch_trader(home: LandbakeHarbor, number: int) -> void:
	var trader := _launch(_water_off(home, 60, 160), 1 + number % 2, Color("e8b04a"))
	var sail_on := func() -> void:
		var harbor: LandbakeHarbor = _land.world.harbors().pick_random()
		trader.helm.sail_to_city(harbor.city_id)
	trader.helm.arrived.connect(sail_on)
	trader.helm.unreachable.connect(sail_on)
	sail_on.call()


func _launch_pirate(haunt: LandbakeHarbor) -> void:
	var pirate := _launch(_water_off(haunt, 300, 450), 0, Color("26232b"))
	pirate.helm.speed *= 0.8
	pirate.set_meta(&"lair", pirate.position)
	pirate.sunk.connect(_sink.bind(pirate))
	pirates.append(pirate)


func _water_off(harbor: LandbakeHarbor, nearest: float, farthest: float) -> Vector3:
	return _land.spawn(_random, _land.city_spawn(harbor.city_id), nearest, farthest, 25)


# `size` counts the map's ship sizes from 0.
func _launch(place: Vector3, size: int, sail_color: Color) -> Ship:
	var specs := _land.world.ship_specs()
	var ship := Ship.new()
	ship.position = place
	add_child(ship)
	ship.rig(%Fleet as LandbakeFleetNode, %Effects as Effects, specs[mini(size, specs.size() - 1)], sail_color)
	return ship


# To repeat a ship's order changes nothing, so this may run in each frame.
func _hunt(pirate: Ship) -> void:
	var distance := pirate.position.distance_to(_player.position)
	if distance > PIRATE_SIGHT or _land.safe_zone(_player.position) or _land.is_blocked(pirate.position, _player.position):
		var lair: Vector3 = pirate.get_meta(&"lair")
		pirate.helm.wander(lair, 200)
		return
	pirate.helm.chase(_player.helm, Ship.GUN_RANGE / 2)
	if distance < Ship.GUN_RANGE:
		pirate.attack(_player)


func _sink(pirate: Ship) -> void:
	pirates.erase(pirate)
	pirate.helm.hold()
	_features.drop("loot_%d" % pirates.size(), pirate.position, 10, "coins", LOOT)
	var going := pirate.create_tween()
	going.tween_property(pirate.model, "position:y", -14, 3)
	going.tween_callback(pirate.queue_free)
