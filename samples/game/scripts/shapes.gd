# SPDX-License-Identifier: MIT
class_name Shapes
## The game's art: boxes, cones, balls and rings in plain colours. Each is added to a parent, and sizes are metres.

const WOOD := Color("7a5230")
const STONE := Color("8d877c")
const CANVAS := Color("f6f0de")
const GOLD := Color("ffc933")


static func box(parent: Node, color: Color, size: Vector3, place := Vector3.ZERO) -> MeshInstance3D:
	var mesh := BoxMesh.new()
	mesh.size = size
	return add(parent, mesh, color, place)


## It stands on `place`. `taper` is its top's radius as a share of its foot's.
static func post(
	parent: Node, color: Color, radius: float, height: float, place := Vector3.ZERO, taper := 1.0
) -> MeshInstance3D:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = radius
	mesh.top_radius = radius * taper
	mesh.height = height
	mesh.radial_segments = 12
	mesh.rings = 0
	return add(parent, mesh, color, place + Vector3.UP * height / 2)


static func ball(parent: Node, color: Color, radii: Vector3, place := Vector3.ZERO, is_half := false) -> MeshInstance3D:
	var mesh := SphereMesh.new()
	mesh.is_hemisphere = is_half
	mesh.radius = 1
	mesh.height = 1 if is_half else 2
	mesh.radial_segments = 12
	mesh.rings = 6
	var node := add(parent, mesh, color, place)
	node.scale = radii
	return node


static func roof(parent: Node, color: Color, size: Vector3, place := Vector3.ZERO) -> MeshInstance3D:
	var mesh := PrismMesh.new()
	mesh.size = size
	return add(parent, mesh, color, place + Vector3.UP * size.y / 2)


## It lies level.
static func ring(parent: Node, color: Color, radius: float, width: float, place := Vector3.ZERO) -> MeshInstance3D:
	var mesh := TorusMesh.new()
	mesh.inner_radius = radius - width
	mesh.outer_radius = radius
	mesh.ring_segments = 6
	return add(parent, mesh, color, place)


static func add(parent: Node, mesh: Mesh, color: Color, place: Vector3) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = paint(color)
	node.position = place
	parent.add_child(node)
	return node


## A colour that is partly clear glows, since it stands for light or spray.
static func paint(color: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	if color.a < 1:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	return material


static func group(parent: Node, place := Vector3.ZERO) -> Node3D:
	var node := Node3D.new()
	node.position = place
	parent.add_child(node)
	return node


static func spin(node: Node3D, seconds_a_turn: float) -> void:
	node.create_tween().set_loops().tween_property(node, "rotation:y", TAU, seconds_a_turn).from(0.0)


static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
