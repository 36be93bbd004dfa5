## Draws an imported scene under a sky and clear water. Its arguments are the scene, "left" or "right" for the map's
## handedness, and then for each picture its path, the eye and the target, which are x,y,z on the map.
extends SceneTree

const SEA_SIDE: float = 60000.0

var _mirror: Vector3 = Vector3.ONE
var _camera: Camera3D = Camera3D.new()
var _sun: DirectionalLight3D = DirectionalLight3D.new()
var _sea: MeshInstance3D = MeshInstance3D.new()


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	_mirror.x = -1.0 if arguments[1] == "left" else 1.0
	var land: PackedScene = load(arguments[0])
	for node: Node in [land.instantiate(), _sky(), _sun, _sea, _camera]:
		root.add_child(node)
	_set_sun_and_sea()
	await process_frame
	for first: int in range(2, arguments.size() - 2, 3):
		if await _draw(arguments[first], _point(arguments[first + 1]), _point(arguments[first + 2])) != OK:
			quit(1)
			return
	quit()


func _point(text: String) -> Vector3:
	var numbers: PackedFloat64Array = text.split_floats(",")
	return Vector3(numbers[0], numbers[1], numbers[2]) * _mirror


func _sky() -> WorldEnvironment:
	var air: ProceduralSkyMaterial = ProceduralSkyMaterial.new()
	air.sky_top_color = Color(0.3, 0.52, 0.82)
	air.sky_horizon_color = Color(0.76, 0.85, 0.93)
	air.ground_horizon_color = air.sky_horizon_color
	var world: WorldEnvironment = WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_SKY
	world.environment.sky = Sky.new()
	world.environment.sky.sky_material = air
	world.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	world.environment.ambient_light_color = Color(0.8, 0.87, 1.0)
	world.environment.ambient_light_energy = 0.41
	world.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	return world


func _set_sun_and_sea() -> void:
	_sun.light_color = Color(1.0, 0.96, 0.88)
	_sun.light_energy = 0.37
	_sun.shadow_enabled = true
	_sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	_sun.shadow_normal_bias = 4.0
	var water: ShaderMaterial = ShaderMaterial.new()
	water.shader = load("res://water.gdshader")
	var plane: PlaneMesh = PlaneMesh.new()
	plane.size = Vector2.ONE * SEA_SIDE
	plane.subdivide_width = 100
	plane.subdivide_depth = 100
	plane.material = water
	_sea.mesh = plane
	_sea.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


## The sun stands behind the eye's left shoulder.
func _draw(path: String, eye: Vector3, target: Vector3) -> Error:
	var distance: float = eye.distance_to(target)
	var is_from_above: bool = Vector2(eye.x - target.x, eye.z - target.z).is_zero_approx()
	_camera.look_at_from_position(eye, target, Vector3.BACK if is_from_above else Vector3.UP)
	_camera.fov = 40.0
	_camera.near = distance / 15.0
	_camera.far = SEA_SIDE / 2.0
	_sea.position = Vector3(eye.x, 0.0, eye.z)
	_sun.rotation = Vector3(deg_to_rad(-38.0), _camera.rotation.y - deg_to_rad(68.0), 0.0)
	_sun.directional_shadow_max_distance = 300.0 + 2.0 * distance
	await process_frame
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image().save_png(path)
