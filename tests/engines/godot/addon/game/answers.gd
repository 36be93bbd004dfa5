extends Case
## Answers questions.json as `landbake query` would.

@warning_ignore_start("unsafe_call_argument", "unsafe_method_access")

var world: LandbakeWorld


func test_answers() -> void:
	var questions: Dictionary = (load("res://questions.json") as JSON).data
	var answers := {}
	for map: String in questions:
		world = (load("res://land/%s.land" % map) as LandbakeMap).world
		answers[map] = questions[map].map(func(q: Dictionary) -> Variant: return plain(call("_" + q.op, q)))
	print("answers: ", JSON.stringify(answers))


func plain(value: Variant) -> Variant:
	if value == null:
		return null
	if value is Dictionary:
		for key: String in value:
			value[key] = plain(value[key])
	elif typeof(value) >= TYPE_ARRAY:
		return Array(value).map(plain)
	elif value is Vector2 or value is Vector2i:
		return [value[0], value[1]] if is_finite(value[0]) else (null as Variant)
	elif value is Vector3:
		return [value[0], value[1], value[2]]
	elif value is LandbakeHarbor:
		return value.get_city_id()
	elif value is LandbakeIsland or value is LandbakeFeature or value is LandbakeRegion:
		return value.get_id()
	return value


func at(point: Variant) -> Vector2:
	return world.city_spawn(point) if point is String else Vector2(point[0], point[1])


func random_of(q: Dictionary) -> LandbakeSeaRandom:
	var random := LandbakeSeaRandom.new()
	random.state = q.seed
	return random


func mask_of(q: Dictionary) -> LandbakeMask:
	if "open" not in q:
		return null
	var mask := LandbakeMask.new()
	var passages: PackedByteArray = []
	for feature in world.features():
		passages.append(Landbake.PASSAGE_OPEN if feature.id in q.open else Landbake.PASSAGE_CLOSED)
	mask.passages = passages
	mask.avoid_hazards = q.avoidHazards
	return mask


## Each has its place in the list as its id.
func obstacles_of(q: Dictionary) -> LandbakeSeaObstacles:
	if "obstacles" not in q:
		return null
	var obstacles: LandbakeSeaObstacles = LandbakeSeaObstacles.create()
	for id: int in q.obstacles.size():
		var shape: Dictionary = q.obstacles[id]
		if "at" in shape:
			obstacles.put_circle(id, at(shape.at), shape.radius, shape.get("cost", 0))
		else:
			obstacles.put_polygon(id, PackedVector2Array(shape.polygon.map(at)), shape.get("cost", 0))
	return obstacles


## Calls the form of a query that takes the question's mask and obstacles.
func ask(q: Dictionary, method: String, arguments: Array) -> Variant:
	if "open" not in q:
		return world.callv(method, arguments)
	var place: int = 1 if arguments[0] is LandbakeSeaRandom else 0
	arguments.insert(place, mask_of(q))
	if "obstacles" not in q:
		return world.callv("masked_" + method, arguments)
	arguments.insert(place + 1, obstacles_of(q))
	return world.callv(method + "_among", arguments)


func fields(record: Object, names: PackedStringArray) -> Variant:
	if record == null:
		return null
	var values := {}
	for field in names:
		values[field] = record.get(field)
	return values


func dashed(enum_name: String, value: int) -> String:
	for constant in ClassDB.class_get_enum_constants(&"Landbake", enum_name):
		if ClassDB.class_get_integer_constant(&"Landbake", constant) == value:
			return constant.to_lower().trim_prefix(enum_name.to_lower() + "_").replace("_", "-")
	return ""


func _contains(q: Dictionary) -> Dictionary:
	return {"island": world.contains(at(q.point))}


func _segment(q: Dictionary) -> Dictionary:
	return {"blocked": ask(q, "segment_blocked", [at(q.from), at(q.to), q.clearance])}


func _raycast(q: Dictionary) -> Dictionary:
	var hit: Object = ask(q, "raycast", [at(q.from), at(q.to)])
	var names: PackedStringArray = ["point", "normal", "distance", "island"]
	if hit is LandbakeSeaHit and hit.get("obstacle") != null:
		names.append("obstacle")
	return {"hit": fields(hit, names)}


func _shore(q: Dictionary) -> Dictionary:
	return fields(world.shore(at(q.point)), ["point", "normal", "distance", "island"])


func _route(q: Dictionary) -> Dictionary:
	if "obstacles" in q or "nearest" in q:
		return _course(q)
	var route: LandbakeRoute = ask(q, "route", [at(q.from), at(q.to), q.get("clearance")])
	if route.status != Landbake.STATUS_OK:
		return {"points": null, "reason": dashed("Status", route.status)}
	return {"points": route.path, "length": route.length, "clearance": route.clearance}


func _course(q: Dictionary) -> Dictionary:
	var course: LandbakeCourse = world.find_course(
		at(q.from), at(q.to), q.get("clearance"), "nearest" in q, mask_of(q), obstacles_of(q)
	)
	if course.status != Landbake.STATUS_OK:
		return {"points": null, "reason": dashed("Status", course.status)}
	var answer: Dictionary = fields(course, ["length", "clearance", "cost"])
	answer["points"] = course.path
	answer["width"] = course.width if is_finite(course.width) else (null as Variant)
	if course.ends_short:
		answer["nearest"] = true
	return answer


func _steer(q: Dictionary) -> Dictionary:
	return fields(ask(q, "steer", [at(q.position), at(q.heading)]), ["push", "turn", "throttle"])


func _wander(q: Dictionary) -> Dictionary:
	return fields(ask(q, "wander", [random_of(q), at(q.position), at(q.center), q.radius]), ["point", "fallback"])


func _spawn(q: Dictionary) -> Dictionary:
	return {"point": ask(q, "spawn", [random_of(q), at(q.center), q.minRadius, q.maxRadius, q.clearance])}


func _damage(q: Dictionary) -> Dictionary:
	return {"damage": world.damage(q.speed), "faction": world.settings().faction}


func _harbors(q: Dictionary) -> Dictionary:
	return {"cities": world.harbors_near(at(q.point), q.range), "safeZone": world.safe_zone(at(q.point))}


func _patrol(q: Dictionary) -> Dictionary:
	return {"point": world.patrol_point(random_of(q), world.harbor(q.city))}


func _near(q: Dictionary) -> Dictionary:
	return {"features": world.features_near(at(q.point), q.range), "islands": world.islands_near(at(q.point), q.range)}


func _pose(q: Dictionary) -> Dictionary:
	return fields(world.feature(q.mover).pose_at(q.seconds), ["position", "velocity"])


func _plan(q: Dictionary) -> Dictionary:
	var loaded := world.regions().filter(func(region: LandbakeRegion) -> bool: return region.id in q.loaded)
	var answer: Dictionary = fields(world.plan(at(q.position), loaded, q.hops), ["load", "drop", "portals"])
	answer["region"] = world.region_at(at(q.position))
	answer["isLoaded"] = world.is_loaded(at(q.position), loaded)
	return answer


func _ground(q: Dictionary) -> Dictionary:
	return {"ground": fields(world.ground(at(q.point)), ["point", "normal", "material", "island"])}


func _pick(q: Dictionary) -> Dictionary:
	var hit := world.pick(Vector3(q.from[0], q.from[1], q.from[2]), Vector3(q.to[0], q.to[1], q.to[2]))
	return {"ground": fields(hit, ["point", "normal", "material", "island"])}


func _depth(q: Dictionary) -> Dictionary:
	return {"depth": world.depth(at(q.point))}


func _check(q: Dictionary) -> Dictionary:
	var island := world.islands()[0]
	var placement := island.snap(world.find_building_type(q.type), at(q.point), q.rotation)
	var verdict := island.open_site([]).check(placement.building)
	var blocked := verdict.cells.map(func(cell: LandbakeBlockedCell) -> Variant: return fields(cell, ["cell"]))
	var building: Dictionary = fields(placement.building, ["cell", "rotation"])
	return {"building": building, "position": placement.position, "fit": dashed("Fit", verdict.fit), "blocked": blocked}


func _walk(q: Dictionary) -> Dictionary:
	var walk := world.islands()[0].open_site([]).walk(at(q.from), at(q.to), q.maxSlope)
	return fields(walk, ["points", "length"]) if walk else {"points": null}
