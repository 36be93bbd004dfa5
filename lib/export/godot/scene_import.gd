# Written by landbake, which replaces it at each export. SPDX-License-Identifier: MIT
# Gives an imported scene what Godot leaves out of the glTF. For more steps of your own, extend this
# script, call super(scene), and name yours in the Import dock.
@tool
extends EditorScenePostImport

## For GLTFDocument, which does not name its flags: make tangents, and compress no vertices.
const _READING_FLAGS := 8 | 64

var _file := GLTFState.new()
var _meshes: Array[GLTFMesh]


func _post_import(scene: Node) -> Object:
	# The scene has lost the extensions that Godot does not know, so the file is read again.
	_file.handle_binary_image_mode = GLTFState.HANDLE_BINARY_IMAGE_MODE_DISCARD_TEXTURES
	GLTFDocument.new().append_from_file(get_source_file(), _file, _READING_FLAGS)
	_meshes = _file.get_meshes()
	var nodes: Array[Node] = []
	for source in _file.get_nodes():
		nodes.append(scene.get_node_or_null(source.get_scene_node_path(_file, false)))
	for index in nodes.size():
		_finish(nodes[index], _entry("nodes", index))
	for clip: Dictionary in _file.json.get("animations", []):
		var target: int = clip.channels[0].target.node
		if nodes[target] is AnimatableBody3D:
			_add_player(nodes[target], clip)
	# Godot builds a concave shape on the main thread, however it is loaded, and these are by far the largest.
	if not ProjectSettings.get_setting("landbake/import/ground_colliders", true):
		for body in scene.find_children("*_ground_collider", "StaticBody3D"):
			body.free()
	return scene


func _finish(node: Node, entry: Dictionary) -> void:
	var extensions: Dictionary = entry.get("extensions", {})
	if node is MeshInstance3D:
		_note_srgb_colors((node as MeshInstance3D).mesh)
	if node is CollisionShape3D:
		_set_shape(node as CollisionShape3D, extensions)
	elif node is MeshInstance3D and "MSFT_lod" in extensions:
		_add_levels(node as MeshInstance3D, entry)
	elif node is MeshInstance3D and "EXT_mesh_gpu_instancing" in extensions:
		_replace_with_instances(node as MeshInstance3D, extensions)


func _entry(list: String, index: Variant) -> Dictionary:
	var place: int = index
	return _file.json[list][place]


## The numbers of an accessor of floats. landbake writes them with no gaps, in one buffer.
func _floats(index: Variant) -> PackedFloat32Array:
	var accessor := _entry("accessors", index)
	var view := _entry("bufferViews", accessor.bufferView)
	var start: int = view.get("byteOffset", 0) + accessor.byteOffset
	var size: int = 4 * accessor.count * {"SCALAR": 1, "VEC3": 3, "VEC4": 4}[accessor.type]
	return _file.buffers[0].slice(start, start + size).to_float32_array()


func _mesh(index: Variant) -> ImporterMesh:
	var place: int = index
	return _meshes[place].mesh


func _set_shape(node: CollisionShape3D, extensions: Dictionary) -> void:
	var body: Dictionary = extensions.OMI_physics_body
	var index: int = body.get("collider", body.get("trigger")).shape
	var shape: Dictionary = _file.json.extensions.OMI_physics_shape.shapes[index]
	if shape.type == "convex":
		# Godot rounds the corners to a ten-thousandth of the hull's size.
		var hull := node.shape as ConvexPolygonShape3D
		hull.points = _mesh(shape.convex.mesh).get_surface_arrays(0)[Mesh.ARRAY_VERTEX]
		return
	# A wall takes the place of its body's hulls, on whose seams ships would snag.
	for sibling in node.get_parent().get_children():
		if sibling is CollisionShape3D and sibling != node:
			(sibling as CollisionShape3D).disabled = true


## The land's vertex colours are written in sRGB, since the Compatibility renderer takes all for that.
func _note_srgb_colors(mesh: Mesh) -> void:
	for surface in mesh.get_surface_count():
		var material := mesh.surface_get_material(surface) as BaseMaterial3D
		var extras: Variant = material.get_meta("extras", {}) if material else null
		if extras is Dictionary and "hasSrgbColors" in extras:
			material.vertex_color_is_srgb = true


## Godot's own LODs keep every border between materials, which is all that a flat island has.
func _add_levels(node: MeshInstance3D, source: Dictionary) -> void:
	var levels: Dictionary[float, ArrayMesh] = {}  # By their error, in metres.
	var error := 0.0
	var shown: int = source.mesh
	for id: Variant in source.extensions.MSFT_lod.ids:
		var entry := _entry("nodes", id)
		var mesh: int = entry.mesh
		var stated: float = entry.extras.lodError
		error = maxf(error + 0.001, stated)
		# A level that gains nothing repeats the mesh before it.
		if mesh != shown:
			shown = mesh
			levels[error] = _mesh(mesh).get_mesh()
	var finest := node.mesh as ArrayMesh
	var joined := ArrayMesh.new()
	for surface in finest.get_surface_count():
		_join_levels(finest, surface, levels, joined)
	joined.resource_name = finest.resource_name
	joined.lightmap_size_hint = finest.lightmap_size_hint
	node.mesh = joined


## A LOD is a list of indices, so the surface gets the vertices of all its levels.
func _join_levels(
	finest: ArrayMesh, surface: int, levels: Dictionary[float, ArrayMesh], joined: ArrayMesh
) -> void:
	var material := finest.surface_get_name(surface)
	var arrays := finest.surface_get_arrays(surface)
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	var lods: Dictionary[float, PackedInt32Array] = {}
	for error in levels:
		var coarse := levels[error].surface_find_by_name(material)
		var nothing := PackedInt32Array([0, 0, 0])
		lods[error] = _append(arrays, levels[error], coarse) if coarse >= 0 else nothing
		# Godot refuses a LOD that is not shorter, and all surfaces must change together.
		while indices.size() <= lods[error].size():
			indices.append_array(nothing)
	arrays[Mesh.ARRAY_INDEX] = indices
	var custom := Mesh.ARRAY_FORMAT_CUSTOM_MASK << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT
	var flags := finest.surface_get_format(surface) & custom
	joined.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], lods, flags)
	joined.surface_set_name(surface, material)
	joined.surface_set_material(surface, finest.surface_get_material(surface))


## Adds a surface's vertices to the arrays, and gives its indices among them.
@warning_ignore_start("unsafe_method_access", "unsafe_call_argument")
func _append(arrays: Array, mesh: ArrayMesh, surface: int) -> PackedInt32Array:
	var more := mesh.surface_get_arrays(surface)
	var before: int = arrays[Mesh.ARRAY_VERTEX].size()
	var after := before + mesh.surface_get_array_len(surface)
	for kind in Mesh.ARRAY_INDEX:
		if arrays[kind] == null:
			continue
		var size: int = arrays[kind].size() / before * after
		if more[kind] != null:
			arrays[kind].append_array(more[kind])
		arrays[kind].resize(size)
	var indices: PackedInt32Array = more[Mesh.ARRAY_INDEX]
	for i in indices.size():
		indices[i] += before
	return indices
@warning_ignore_restore("unsafe_method_access", "unsafe_call_argument")


func _replace_with_instances(node: MeshInstance3D, extensions: Dictionary) -> void:
	var attributes: Dictionary = extensions.EXT_mesh_gpu_instancing.attributes
	var places := _floats(attributes.TRANSLATION).to_byte_array().to_vector3_array()
	var turns := _floats(attributes.ROTATION).to_byte_array().to_vector4_array()
	var scales := _floats(attributes.SCALE) if "SCALE" in attributes else PackedFloat32Array()
	# With no window, Godot keeps only transforms that are set as one buffer.
	var rows := PackedFloat32Array()
	for i in places.size():
		var size := scales[3 * i] if scales else 1.0
		var basis := Basis(Quaternion(turns[i].x, turns[i].y, turns[i].z, turns[i].w)) * size
		for axis in 3:
			rows.append_array([basis.x[axis], basis.y[axis], basis.z[axis], places[i][axis]])
	var chunk := MultiMeshInstance3D.new()
	chunk.name = node.name
	chunk.multimesh = MultiMesh.new()
	chunk.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	chunk.multimesh.mesh = node.mesh
	chunk.multimesh.instance_count = places.size()
	chunk.multimesh.buffer = rows
	node.replace_by(chunk)
	node.free()


## Godot puts all clips in one player, which plays one at a time.
func _add_player(mover: Node, clip: Dictionary) -> void:
	var times := _floats(clip.samplers[0].input)
	var places := _floats(clip.samplers[0].output).to_byte_array().to_vector3_array()
	var rules: Dictionary = mover.get_meta("extras")
	var animation := Animation.new()
	animation.length = times[-1]
	animation.loop_mode = Animation.LOOP_NONE if rules.mode == "once" else Animation.LOOP_LINEAR
	var track := animation.add_track(Animation.TYPE_POSITION_3D)
	animation.track_set_path(track, ^".")
	for i in times.size():
		animation.position_track_insert_key(track, times[i], places[i])
	var library := AnimationLibrary.new()
	library.add_animation(&"sail", animation)
	var player := AnimationPlayer.new()
	player.name = "AnimationPlayer"
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	player.add_animation_library(&"", library)
	player.autoplay = &"" if rules.get("signal") else &"sail"
	mover.add_child(player)
	player.owner = mover.owner
