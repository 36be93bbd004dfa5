# SPDX-License-Identifier: MIT
class_name LandbakeWater
extends MeshInstance3D
## A level sea that follows the camera, with surf and shallows from the textures of
## [code]export --shore-map --depth-map[/code]. Without those, it is plain water.

const SIDE: float = 40_000.0
# Squares along a side. With fewer, a float's error in the shader shows as jitter.
const DIVISIONS: int = 80

@export var land: LandbakeLand
## For other colours, or a shader of your own that has the uniforms which this node sets.
@export var material: ShaderMaterial

# By a texture's kind: from the map's coordinates to its own, as x and z.
var _frames: Dictionary[String, Transform3D] = {}


func _ready() -> void:
	if land == null:
		push_error("%s needs a land" % get_path())
		set_process(false)
		return
	if material == null:
		material = ShaderMaterial.new()
		material.shader = preload("water.gdshader")
		# What is clear and floats on the sea must be drawn after it.
		material.render_priority = -1
	mesh = _plane()
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	land.map_changed.connect(_load_textures)
	_load_textures()


func _process(_delta: float) -> void:
	var camera := get_viewport().get_camera_3d()
	if camera:
		var under := land.to_map(camera.global_position).snappedf(SIDE / DIVISIONS)
		global_transform = Transform3D(land.global_basis, land.to_scene(under))
	for kind in _frames:
		material.set_shader_parameter(kind + "_frame", _frames[kind] * land.map_to_scene().affine_inverse())


func _plane() -> PlaneMesh:
	var plane := PlaneMesh.new()
	plane.size = Vector2(SIDE, SIDE)
	plane.subdivide_width = DIVISIONS - 1
	plane.subdivide_depth = DIVISIONS - 1
	plane.material = material
	return plane


func _load_textures() -> void:
	_frames.clear()
	for kind: String in ["shore", "depth"]:
		var entry := land.map.output(kind + ".dds") if land.map else {}
		material.set_shader_parameter(kind + "_range", entry.get("range", 0.0))
		material.set_shader_parameter(kind + "_map", load(str(entry.path)) if entry else null)
		if entry:
			var first: PackedFloat32Array = entry.bounds.topLeft
			var last: PackedFloat32Array = entry.bounds.bottomRight
			var size := Vector3(last[0] - first[0], 1, last[1] - first[1])
			_frames[kind] = Transform3D(Basis.from_scale(size), Vector3(first[0], 0, first[1])).affine_inverse()
