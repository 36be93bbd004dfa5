# SPDX-License-Identifier: MIT
class_name Effects
extends Node3D
## What is over in a moment: splashes, shots, and words that rise.

const SPRAY := Color(1, 1, 1, 0.8)
const SHOT_SPEED := 90.0


func burst(place: Vector3, color := SPRAY, size := 1.0) -> void:
	var drops := spray(self, color, 0.4 * size)
	drops.position = place
	drops.one_shot = true
	drops.explosiveness = 1
	drops.initial_velocity_min = 5 * size
	drops.initial_velocity_max = 10 * size
	drops.gravity *= 1.5 * size
	drops.finished.connect(drops.queue_free)


func announce(place: Vector3, text: String, color := Shapes.CANVAS) -> void:
	var label := Label3D.new()
	label.text = text
	label.modulate = color
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.pixel_size = 0.07
	label.no_depth_test = true
	label.position = place + Vector3.UP * 8
	add_child(label)
	var rise := label.create_tween()
	rise.tween_property(label, "position:y", 16, 1.6)
	rise.tween_callback(label.queue_free)


## The signal comes as the ball lands.
func shoot(from: Vector3, to: Vector3) -> Signal:
	var distance := from.distance_to(to)
	var ball := Shapes.ball(self, Color.BLACK, Vector3.ONE * 0.6, from)
	var fly := func(share: float) -> void:
		ball.position = from.lerp(to, share) + Vector3.UP * (2 + distance * share * (1 - share) / 3)
	burst(from + Vector3.UP * 2, Color(0.8, 0.8, 0.8, 0.6), 0.5)
	var flight := create_tween()
	flight.tween_method(fly, 0.0, 1.0, distance / SHOT_SPEED)
	flight.tween_callback(ball.queue_free)
	flight.tween_callback(burst.bind(to))
	return flight.finished


## Drops that fly up and shrink, for as long as it is emitting.
static func spray(parent: Node, color: Color, radius: float) -> CPUParticles3D:
	var drop := SphereMesh.new()
	drop.radius = radius
	drop.height = 2 * radius
	drop.radial_segments = 8
	drop.rings = 3
	var drops := CPUParticles3D.new()
	drops.mesh = drop
	drops.material_override = Shapes.paint(color)
	drops.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	drops.amount = 28
	drops.direction = Vector3.UP
	drops.scale_amount_curve = Curve.new()
	drops.scale_amount_curve.add_point(Vector2(0, 1))
	drops.scale_amount_curve.add_point(Vector2(1, 0))
	parent.add_child(drops)
	return drops
