# SPDX-License-Identifier: MIT
extends Node3D
## What a [LandbakeBuilder] shows: the cells round the pointer, and the ghost.

# In cells. The grid fades out toward this distance.
const REACH: int = 12
# Metres above the ground, since a line between two corners cuts through what bulges between them.
const LIFT: float = 0.15
const LINE_COLOR := Color(1, 1, 1, 0.7)
const BLOCKED_COLOR := Color(1, 0.1, 0.05, 0.85)
const GHOST_COLORS: Dictionary[Landbake.Fit, Color] = {
	Landbake.FIT_ALLOWED: Color(0.2, 1, 0.3, 0.55),
	Landbake.FIT_NEEDS_BUILDING: Color(1, 0.85, 0.1, 0.55),
	Landbake.FIT_BLOCKED: Color(1, 0.2, 0.15, 0.35),
}
const CORNERS: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]

var _cells := ImmediateMesh.new()
var _ghost := MeshInstance3D.new()
var _ghost_paint := _clear_paint()
var _line_paint := _clear_paint()
var _blocked_paint := _clear_paint()


func _init() -> void:
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	var grid := MeshInstance3D.new()
	grid.mesh = _cells
	_ghost.mesh = BoxMesh.new()
	_ghost.material_override = _ghost_paint
	_line_paint.vertex_color_use_as_albedo = true
	# What blocks a cell often stands on it.
	_blocked_paint.no_depth_test = true
	_blocked_paint.cull_mode = BaseMaterial3D.CULL_DISABLED
	_blocked_paint.albedo_color = BLOCKED_COLOR
	for part: MeshInstance3D in [grid, _ghost]:
		part.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(part)


func show_ghost(pose: Transform3D, size: Vector3, fit: Landbake.Fit) -> void:
	_ghost.transform = pose.translated_local(Vector3.UP * size.y / 2).scaled_local(size)
	_ghost_paint.albedo_color = GHOST_COLORS[fit]


func show_grid(
	land: LandbakeLand, island: LandbakeIsland, middle: Vector2i, blocked: Array[LandbakeBlockedCell]
) -> void:
	show()
	_cells.clear_surfaces()
	var cell_size := land.world.terrain(island).cell_size
	_cells.surface_begin(Mesh.PRIMITIVE_LINES, _line_paint)
	for x in range(-REACH, REACH + 1):
		for z in range(-REACH, REACH + 1):
			_cells.surface_set_color(Color(LINE_COLOR, LINE_COLOR.a * maxf(1 - Vector2(x, z).length() / REACH, 0)))
			for corner: int in [0, 1, 0, 3]:
				_cells.surface_add_vertex(_on_ground(land, (middle + Vector2i(x, z) + CORNERS[corner]) * cell_size))
	_cells.surface_end()
	if blocked.is_empty():
		return
	_cells.surface_begin(Mesh.PRIMITIVE_TRIANGLES, _blocked_paint)
	for each in blocked:
		for corner: int in [0, 1, 2, 0, 2, 3]:
			_cells.surface_add_vertex(_on_ground(land, (each.cell + CORNERS[corner]) * cell_size))
	_cells.surface_end()


static func _on_ground(land: LandbakeLand, point: Vector2) -> Vector3:
	var ground := land.world.ground(point)
	return land.to_scene_3d(Vector3(point.x, LIFT + (ground.point.y if ground else 0.0), point.y))


static func _clear_paint() -> StandardMaterial3D:
	var paint := StandardMaterial3D.new()
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	return paint
