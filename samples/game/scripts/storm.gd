# SPDX-License-Identifier: MIT
class_name Storm
extends Node3D
## A storm that drifts over open water. Its obstacle has a cost, so routes go round it wherever there is a way round.

const SPEED := 3.0
const ROAMING := 700.0
const DAMAGE_A_SECOND := 2.0

var _random := LandbakeSeaRandom.new()
var _goal: Vector3

@onready var _obstacle: LandbakeObstacle = $Obstacle
@onready var _land: LandbakeLand = %Land
@onready var _player: Player = %Player


func _ready() -> void:
	_build_clouds()
	_build_rain()
	_land.map_changed.connect(_gather)
	_gather()


func _physics_process(delta: float) -> void:
	if not visible:
		return
	if position.is_equal_approx(_goal):
		_goal = _land.to_scene(_land.world.wander(_random, _land.to_map(position), Vector2.ZERO, ROAMING, 60).point)
	position = position.move_toward(_goal, SPEED * delta)
	if covers(_player.position):
		_player.hurt(DAMAGE_A_SECOND * delta)


func covers(point: Vector3) -> bool:
	return visible and point.distance_to(position) < _obstacle.radius and _land.safe_zone(point) == null


# Only the sea with the cities has room for weather.
func _gather() -> void:
	visible = not _land.world.harbors().is_empty()
	_obstacle.enabled = visible
	if visible:
		position = _land.to_scene(_land.world.spawn(_random, Vector2.ZERO, 0, ROAMING, _obstacle.radius))
		_goal = position


func _build_clouds() -> void:
	var clouds := Shapes.group(self, Vector3.UP * 75)
	for i in 22:
		var place := Vector3.BACK.rotated(Vector3.UP, 2.4 * i) * _obstacle.radius * sqrt(i / 26.0)
		Shapes.ball(clouds, Color("474c59").lightened(0.05 * (i % 4)), Vector3(36, 13 + i % 5 * 2, 36), place)
	Shapes.spin(clouds, 50)


func _build_rain() -> void:
	var streak := BoxMesh.new()
	streak.size = Vector3(0.25, 9, 0.25)
	var rain := Effects.spray(self, Color(0.55, 0.62, 0.72, 0.5), 1)
	rain.mesh = streak
	rain.scale_amount_curve = null
	rain.position.y = 70
	rain.amount = 700
	rain.lifetime = 2
	rain.gravity = Vector3.DOWN * 36
	rain.emission_shape = CPUParticles3D.EMISSION_SHAPE_RING
	rain.emission_ring_axis = Vector3.UP
	rain.emission_ring_radius = _obstacle.radius
