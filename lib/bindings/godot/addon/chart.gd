# SPDX-License-Identifier: MIT
class_name LandbakeChart
extends Control
## A minimap or a full chart, which fills in as the player finds islands.
##
## It shows those islands with their harbours, the barriers and other features near them, drops, obstacles and the
## player. For marks of your own, connect to [signal CanvasItem.draw] and use [method to_chart].

## The left button was pressed over this global position.
signal clicked(point: Vector3)

const FONT_SIZE: int = 13
# The share of the control that the whole map fills.
const FILL: float = 0.92

@export var features: LandbakeFeatures
## Metres across its shorter side, round the player. With 0, it shows the whole map.
@export_range(0, 5000, 1, "or_greater", "suffix:m") var span: float = 0.0
@export var shows_names: bool = true
## Also draw what the player has not found.
@export var shows_all: bool = false
@export var sea_color: Color = Color("1d4a66")
@export var land_color: Color = Color("d9c893")
@export var ink_color: Color = Color("fbf6e6")
## A kind that is not listed is not drawn.
@export var feature_colors: Dictionary[Landbake.FeatureKind, Color] = {
	Landbake.FEATURE_KIND_BARRIER: Color("d9603b"),
	Landbake.FEATURE_KIND_CHECKPOINT: Color("7be08a"),
	Landbake.FEATURE_KIND_HAZARD: Color("e0483c80"),
	Landbake.FEATURE_KIND_MOVER: Color("c99a5b"),
	Landbake.FEATURE_KIND_PICKUP: Color("ffd23f"),
	Landbake.FEATURE_KIND_PORTAL: Color("c58cff"),
	Landbake.FEATURE_KIND_SHOP: Color("ff9ec4"),
	Landbake.FEATURE_KIND_SWITCH: Color("66e0ff"),
}

## Global points, drawn as a line.
var route: PackedVector3Array = []

var _land: LandbakeLand
var _bounds: Rect2


func _ready() -> void:
	clip_contents = true
	if features == null or features.land == null:
		push_error("%s needs features that have a land" % get_path())
		set_process(false)
		return
	_land = features.land
	_land.map_changed.connect(_measure)
	_measure()


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		queue_redraw()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and _land and _land.map:
		clicked.emit(_land.to_scene(_view().affine_inverse() * click.position))
		accept_event()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), sea_color)
	if _land == null or not features.is_started():
		return
	var view := _view()
	var seen := view.affine_inverse() * Rect2(Vector2.ZERO, size)
	var islands := _islands_shown(seen)
	draw_set_transform_matrix(view)
	_draw_graticule(seen)
	for island in islands:
		for ring in island.ring_count:
			draw_colored_polygon(island.ring_at(ring), sea_color if ring > 0 else land_color)
	_draw_features(seen, islands)
	for obstacle in _land.obstacle_nodes():
		# One of a pixel or two would only be a speck.
		if obstacle.polygon or obstacle.radius * view.get_scale().x > 2:
			_draw_area(obstacle.outline(), _land.to_map(obstacle.global_position), obstacle.radius, Color(ink_color, 0.3))
	draw_set_transform_matrix(Transform2D.IDENTITY)
	_draw_harbors(view, islands)
	_draw_drops(view)
	_draw_player(view)
	draw_rect(Rect2(Vector2.ZERO, size), land_color, false, 4)


## A global position, in the control's pixels.
func to_chart(point: Vector3) -> Vector2:
	return _view() * _land.to_map(point)


func _measure() -> void:
	var points: PackedVector2Array = []
	for island in _land.world.islands() if _land.map else []:
		points.append_array(island.ring_at(0))
	for feature in _land.world.features() if _land.map else []:
		points.append(feature.position)
	_bounds = Rect2(points[0] if points else Vector2.ZERO, Vector2.ONE)
	for point in points:
		_bounds = _bounds.expand(point)


# From the map to pixels, the same way up as in the editor.
func _view() -> Transform2D:
	var middle := _land.to_map(features.player.global_position) if span > 0 else _bounds.get_center()
	var room := size / span if span > 0 else FILL * size / _bounds.size
	var flip := -1.0 if _land.world.settings().handedness == Landbake.HANDEDNESS_LEFT else 1.0
	var zoom := Vector2(1, flip) * maxf(minf(room.x, room.y), 1e-6)
	return Transform2D(0, zoom, 0, size / 2 - middle * zoom)


# From left to right, so that an island in a lagoon comes after the lagoon's water.
func _islands_shown(seen: Rect2) -> Array[LandbakeIsland]:
	var found := features.game.list(_land.map.name, Landbake.SAVED_LIST_ISLANDS)
	var left_edges: Dictionary[LandbakeIsland, Vector2] = {}
	for island in _land.world.islands_near(seen.get_center(), seen.size.length() / 2):
		if shows_all or island.id in found:
			left_edges[island] = Array(island.ring_at(0)).min()
	var islands := left_edges.keys()
	islands.sort_custom(func(a: LandbakeIsland, b: LandbakeIsland) -> bool: return left_edges[a] < left_edges[b])
	return islands


# Lines a round number of metres apart, so that empty water shows the ship's way and the scale.
func _draw_graticule(seen: Rect2) -> void:
	var step := 2.5 * pow(10, floorf(log(seen.size.x / 5) / log(10)))
	var first := (seen.position / step).floor() * step
	for i in ceili(maxf(seen.size.x, seen.size.y) / step) + 1:
		var at := first + Vector2(i, i) * step
		draw_line(Vector2(at.x, seen.position.y), Vector2(at.x, seen.end.y), Color(ink_color, 0.08))
		draw_line(Vector2(seen.position.x, at.y), Vector2(seen.end.x, at.y), Color(ink_color, 0.08))


# A feature is known while the player can see it, or once the island nearest to it is found.
func _draw_features(seen: Rect2, islands: Array[LandbakeIsland]) -> void:
	var player := _land.to_map(features.player.global_position)
	var in_sight := _land.world.features_near(player, _land.world.streaming().sight)
	for feature in _land.world.features_near(seen.get_center(), seen.size.length() / 2):
		var shore := _land.world.shore(feature.position)
		var is_known := feature in in_sight or shore == null or shore.island in islands
		if not is_known or feature.kind not in feature_colors or not features.is_present(feature):
			continue
		# A false wall must not give itself away.
		var color := land_color if feature.rules.hint > 0 else feature_colors[feature.kind]
		var place := _land.to_map(features.position_of(feature))
		var outline := Transform2D(0, place - feature.position) * feature.polygon()
		var radius := feature.radius if feature.kind == Landbake.FEATURE_KIND_HAZARD else 0.0
		_draw_area(outline, place, maxf(radius, 3.5 * seen.size.x / size.x), color)


func _draw_area(outline: PackedVector2Array, center: Vector2, radius: float, color: Color) -> void:
	if outline:
		draw_colored_polygon(outline, color)
	else:
		draw_circle(center, radius, color)


func _draw_harbors(view: Transform2D, islands: Array[LandbakeIsland]) -> void:
	for harbor in _land.world.harbors():
		if harbor.island not in islands:
			continue
		var dock := view * Vector2(harbor.dock.x, harbor.dock.z)
		draw_arc(dock, harbor.safe_zone_radius * view.get_scale().x, 0, TAU, 40, Color(ink_color, 0.35), 1, true)
		draw_rect(Rect2(dock, Vector2.ZERO).grow(3), ink_color)
		if shows_names:
			_draw_label(dock, harbor.city_id.capitalize())


func _draw_label(place: Vector2, text: String) -> void:
	var font := get_theme_default_font()
	var start := place - Vector2(font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE).x / 2, 9)
	draw_string_outline(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, 5, sea_color.darkened(0.5))
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, ink_color)


func _draw_drops(view: Transform2D) -> void:
	for drop in features.drops():
		var place := view * drop.position
		for arm: Vector2 in [Vector2(5, 5), Vector2(5, -5)]:
			draw_line(place - arm, place + arm, ink_color, 2, true)


func _draw_player(view: Transform2D) -> void:
	for i in range(1, route.size()):
		draw_dashed_line(view * _land.to_map(route[i - 1]), view * _land.to_map(route[i]), ink_color, 1.5, 5)
	var ship := features.player.global_transform
	var place := view * _land.to_map(ship.origin)
	var bow := place.direction_to(view * _land.to_map(ship * Vector3.FORWARD))
	draw_colored_polygon([place + 9 * bow, place + 6 * bow.rotated(2.4), place + 6 * bow.rotated(-2.4)], ink_color)
