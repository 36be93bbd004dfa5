# SPDX-License-Identifier: MIT
class_name Lookout
extends Camera3D
## Trails the player's ship, or looks down on a point while they build. The wheel zooms, and a right drag orbits.

## What it looks at in place of the ship, unless this is infinite.
var focus := Vector3.INF

var _target := Vector3.ZERO
var _bearing := 0.0
var _orbit := 0.0
var _pitch := 0.0
var _distance := 46.0
var _tremor := 0.0

@onready var _player: Player = %Player
@onready var _land: LandbakeLand = %Land


func _ready() -> void:
	(%Features as LandbakeFeatures).placed.connect(_move.bind(1.0))


func _process(delta: float) -> void:
	_tremor = move_toward(_tremor, 0, 2 * delta)
	_move(1 - exp(-3 * delta))


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	var motion := event as InputEventMouseMotion
	if button and button.pressed and button.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		_distance = clampf(_distance * (0.9 if button.button_index == MOUSE_BUTTON_WHEEL_UP else 1.1), 25, 220)
	elif motion and motion.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		_orbit -= 0.006 * motion.relative.x


func shake() -> void:
	_tremor = 1


# Goes this share of the way to where it belongs.
func _move(share: float) -> void:
	var ship := _player.get_global_transform_interpolated() if share < 1 else _player.global_transform
	_target = _target.lerp(focus if focus.is_finite() else ship.origin + Vector3.UP * 8, share)
	_bearing = lerp_angle(_bearing, ship.basis.get_euler().y + _orbit, share)
	_pitch = lerpf(_pitch, -0.9 if focus.is_finite() else -0.24, share)
	var eye := _target + Basis.from_euler(Vector3(_pitch, _bearing, 0)) * Vector3.BACK * _distance * (1 - _pitch / 2)
	var ground := _land.ground(eye)
	eye.y = maxf(eye.y, ground.position.y + 9 if ground else 0.0)
	look_at_from_position(eye, _target + Vector3(randfn(0, 0.5), randfn(0, 0.5), 0) * _tremor)
