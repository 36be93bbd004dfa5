# Prints what Godot has made of an exported scene, as JSON. Arguments: the scene, and seconds to run.
extends SceneTree

var scene
var seconds
var tracks = {}


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	scene = load(arguments[0]).instantiate()
	seconds = float(arguments[1])
	root.add_child(scene)


func _physics_process(_delta):
	var frame = Engine.get_physics_frames()
	if frame % 60 == 1:
		for mover in scene.find_children("*", "AnimatableBody3D"):
			tracks.get_or_add(mover.get_meta("extras").id, []).append(triple(mover.global_position))
	if frame <= 60 * seconds:
		return false
	print(JSON.stringify({nodes = scene.find_children("*").map(describe), tracks = tracks}))
	return true


func triple(point):
	return [point.x, point.y, point.z]


func describe(node):
	var facts = {name = node.name, parent = node.get_parent().name, kind = node.get_class()}
	facts.id = node.get_meta("extras", {}).get("id")
	if node is CollisionShape3D:
		facts.merge({shape = node.shape.get_class(), disabled = node.disabled})
		if node.shape is ConvexPolygonShape3D:
			facts.corners = Array(node.global_transform * node.shape.points).map(triple)
	if node is MeshInstance3D:
		facts.levels = levels_of([node.mesh])
		facts.materials = materials_of(node.mesh)
		if node.name.ends_with("_underwater"):
			var surface = node.get_node("../" + node.name.trim_suffix("_underwater") + "_surface")
			facts.withSurface = levels_of([surface.mesh, node.mesh])
		facts.blends = blends_of(node.mesh)
	if node is MultiMeshInstance3D:
		var rows = node.multimesh.buffer
		facts.things = range(0, rows.size(), 12).map(
			func(i): return triple(node.to_global(Vector3(rows[i + 3], rows[i + 7], rows[i + 11])))
		)
	return facts


## For each level of detail of the first mesh: the triangles of all, and their highest open edge.
func levels_of(meshes):
	var levels = []
	for level in 1 + RenderingServer.mesh_get_surface(meshes[0].get_rid(), 0).get("lods", []).size():
		var corners = []
		for mesh in meshes:
			corners.append_array(corners_of(mesh, level))
		levels.append({triangles = corners.size() / 3.0, highestGap = highest_gap(corners)})
	return levels


func corners_of(mesh, level):
	var corners = []
	var surfaces = ImporterMesh.from_mesh(mesh)
	for surface in mesh.get_surface_count():
		var places = surfaces.get_surface_arrays(surface)[Mesh.ARRAY_VERTEX]
		for index in indices_of(mesh, surface, level):
			corners.append(places[index])
	return corners


## By name: whether vertex colours show as they are, and whether a texture repeats with mipmaps.
func materials_of(mesh):
	var materials = {}
	for surface in mesh.get_surface_count():
		var material = mesh.surface_get_material(surface)
		var texture = material.albedo_texture
		materials[material.resource_name] = {
			isOpaque = material.transparency == BaseMaterial3D.TRANSPARENCY_DISABLED,
			isTinted = (
				mesh.surface_get_arrays(surface)[Mesh.ARRAY_COLOR] != null
				and material.vertex_color_use_as_albedo
				and material.vertex_color_is_srgb
			),
			isTiled = texture != null and material.texture_repeat and texture.get_image().has_mipmaps(),
		}
	return materials


func indices_of(mesh, surface, level):
	var data = RenderingServer.mesh_get_surface(mesh.get_rid(), surface)
	var lods = data.get("lods", [])
	var bytes = data.index_data if level == 0 or level > lods.size() else lods[level - 1].index_data
	if data.vertex_count > 65536:
		return bytes.to_int32_array()
	return range(0, bytes.size(), 2).map(bytes.decode_u16)


## A side is open where it is not run as often one way as the other.
func highest_gap(corners):
	var runs = {}
	for i in corners.size():
		var side = [corners[i], corners[i - i % 3 + (i + 1) % 3]]
		runs[side] = runs.get(side, 0) + 1
	var open = runs.keys().filter(func(side): return runs[side] != runs.get([side[1], side[0]], 0))
	return open.map(func(side): return maxf(side[0].y, side[1].y)).max()


## The mean weights of each material that has any.
func blends_of(mesh):
	var means = {}
	for surface in mesh.get_surface_count():
		var weights = mesh.surface_get_arrays(surface)[Mesh.ARRAY_CUSTOM0]
		if weights != null:
			var sum = Vector4()
			for weight in weights.to_byte_array().to_vector4_array():
				sum += weight * 4 / weights.size()
			means[mesh.surface_get_name(surface)] = [sum.x, sum.y, sum.z, sum.w]
	return means
