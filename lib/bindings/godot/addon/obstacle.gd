# SPDX-License-Identifier: MIT
class_name LandbakeObstacle
extends Node3D
## An obstacle for a land's queries, such as a wreck or a storm. Make it a child of what it should move with.
##
## It counts while it is in the tree and enabled, and follows its node once in each physics frame.

@export var land: LandbakeLand:
	set(value):
		_withdraw()
		land = value
		refresh()
@export var enabled: bool = true:
	set(value):
		enabled = value
		refresh()
## Of a circle, which is never scaled.
@export_range(0, 500, 0.1, "or_greater", "suffix:m") var radius: float = 10.0:
	set(value):
		radius = value
		refresh()
## Corners as this node's own x and z, which take the place of the circle. They turn and scale with the node.
@export var polygon: PackedVector2Array = []:
	set(value):
		polygon = value
		refresh()
## With 0 it blocks. From 0.1 to 1000 it blocks nothing, and routes multiply each metre within it by this.
@export_range(0, 1000, 0.1) var cost: float = 0.0:
	set(value):
		cost = value
		refresh()

const NO_ID: int = -1

# Its id in the land's obstacles, and where it was on the land when it was put there.
var _id: int = NO_ID
var _placed: Transform3D


func _enter_tree() -> void:
	refresh()


func _ready() -> void:
	if land == null:
		push_error("%s needs a land" % get_path())
	# A land that comes later in the scene was not in the tree when this entered it.
	refresh()


func _exit_tree() -> void:
	_withdraw()


func _physics_process(_delta: float) -> void:
	if _counts() and (_id == NO_ID or not _place_on_land().is_equal_approx(_placed)):
		refresh()


## Puts it where it is now, for a query that cannot wait for the next physics frame.
func refresh() -> void:
	if not _counts():
		_withdraw()
		return
	if _id == NO_ID:
		_id = land.enrol_obstacle(self)
		land.map_changed.connect(refresh)
	_placed = _place_on_land()
	# A shape that is refused must not leave the last one behind.
	if _put() != Landbake.STATUS_OK:
		land.obstacles.remove(_id)


## The polygon, in the map's coordinates. It is empty for a circle.
func outline() -> PackedVector2Array:
	var corners: PackedVector2Array = []
	for corner: Vector2 in polygon:
		corners.append(land.to_map(to_global(Vector3(corner.x, 0, corner.y))))
	return corners


func _counts() -> bool:
	return enabled and is_inside_tree() and is_instance_valid(land) and land.is_inside_tree()


func _place_on_land() -> Transform3D:
	return land.global_transform.affine_inverse() * global_transform


func _put() -> Landbake.Status:
	if polygon.is_empty():
		return land.obstacles.put_circle(_id, land.to_map(global_position), radius, cost)
	return land.obstacles.put_polygon(_id, outline(), cost)


func _withdraw() -> void:
	if _id != NO_ID and is_instance_valid(land):
		land.map_changed.disconnect(refresh)
		land.dismiss_obstacle(_id)
	_id = NO_ID
