# SPDX-License-Identifier: MIT
class_name Hud
extends CanvasLayer
## All that is drawn over the sea: the hull and the hold, the charts, the news, and what the keys do here.

const SAILING_KEYS := "W, S: sails    A, D: rudder    Space: fire    M: chart    Esc: menu"
const BUILDING_KEYS := "Tab: next building    R: turn    WASD: look about    B: back to the ship"
const NEWS_SECONDS := 4.0
## By the kind of event. The names in braces are its own.
const NEWS: Dictionary[Landbake.EventKind, String] = {
	Landbake.EVENT_KIND_REGION_DISCOVERED: "You enter {id}",
	Landbake.EVENT_KIND_ISLAND_DISCOVERED: "Land ho: {id}",
	Landbake.EVENT_KIND_CHECKPOINT: "{id}: the hull is mended",
	Landbake.EVENT_KIND_HINT: "These rocks ring hollow. Try a shot",
	Landbake.EVENT_KIND_LOCKED: "{id} needs the {name}",
	Landbake.EVENT_KIND_OPENED: "{id} is open",
	Landbake.EVENT_KIND_CLOSED: "{id} has closed",
	Landbake.EVENT_KIND_BOUGHT: "Bought: {name}",
}

@onready var _features: LandbakeFeatures = %Features
@onready var _player: Player = %Player
@onready var _town: Town = %Town
@onready var _chart: LandbakeChart = %Chart
@onready var _minimap: LandbakeChart = %Minimap
@onready var _news: VBoxContainer = %News
@onready var _veil: ColorRect = %Veil


func _ready() -> void:
	_features.happened.connect(_report)
	_chart.clicked.connect(_set_course)
	_minimap.clicked.connect(_set_course)
	(%Saves as LandbakeSaves).saved.connect(say.bind("Saved"))


func _process(_delta: float) -> void:
	(%Hull as ProgressBar).value = _player.hull
	(%Hold as Label).text = _hold()
	(%Prompt as Label).text = _prompt()
	_chart.route = _player.route
	_minimap.route = _player.route


func _unhandled_input(event: InputEvent) -> void:
	if get_tree().paused:
		return
	if event.is_action_pressed(&"chart") or (_chart.visible and event.is_action_pressed(&"ui_cancel")):
		_chart.visible = not _chart.visible
		get_viewport().set_input_as_handled()


func say(text: String) -> void:
	var label := Label.new()
	label.text = text
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_news.add_child(label)
	var fading := label.create_tween()
	fading.tween_property(label, "modulate:a", 0, 0.5).set_delay(NEWS_SECONDS)
	fading.tween_callback(label.queue_free)


## The signal comes at the end of the fade.
func fade_to(color: Color, seconds: float) -> Signal:
	var fade := create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN)
	return fade.tween_property(_veil, "color", color, seconds).finished


func flash() -> void:
	if _veil.color.a == 0:
		_veil.color = Color(0.8, 0.1, 0.05, 0.25)
		fade_to(Color(_veil.color, 0), 0.5)


func _set_course(point: Vector3) -> void:
	_player.sail_to(point)
	if _player.route.is_empty() or _player.route[-1].distance_to(point) > 30:
		say("There is no safe way there by sea")


func _report(event: LandbakeGameEvent) -> void:
	if event.kind in NEWS and _has_a_name(event):
		say(NEWS[event.kind].format({"id": event.id.capitalize(), "name": event.name.capitalize()}))


# Squares of the streaming grid and rocks in the sea have only ids that the bake made up.
func _has_a_name(event: LandbakeGameEvent) -> bool:
	var world := _features.land.world
	if event.kind == Landbake.EVENT_KIND_REGION_DISCOVERED:
		return world.streaming().cell_size == 0
	return event.kind != Landbake.EVENT_KIND_ISLAND_DISCOVERED or "_formation_" not in event.id


func _hold() -> String:
	var game := _features.game
	var lines: PackedStringArray = ["%d coins    %d spice" % [game.counter("coins"), game.counter("spice")]]
	lines.append("Sails %d%%    %.0f m/s" % [100 * _player.helm.throttle, _player.linear_velocity.length()])
	for flag in game.flags():
		lines.append(flag.capitalize())
	return "\n".join(lines)


func _prompt() -> String:
	if _chart.visible:
		return "Click to sail there    M: close the chart"
	if _town.is_building:
		return _town.advice() + "\n" + BUILDING_KEYS
	var here: PackedStringArray = []
	var usable := _features.within_reach(Landbake.TRIGGER_USE)
	var harbor := _features.land.safe_zone(_player.position)
	if usable:
		here.append("E: " + usable[0].id.capitalize())
	elif harbor:
		here.append("E: trade at " + harbor.city_id.capitalize())
	if _features.within_reach(Landbake.TRIGGER_HIT):
		here.append("Space: something is in range")
	if _features.ferry:
		here.append("Take in the sails, and the ferry will carry you")
	if _town.is_near():
		here.append("B: build ashore")
	if (%Storm as Storm).covers(_player.position):
		here.append("The storm is breaking up the hull!")
	return "    ".join(here) + "\n" + SAILING_KEYS
