# SPDX-License-Identifier: MIT
extends Node
## Plays the walkthrough that scripts/play has written, with a save and a load half-way. It quits with 0 only if
## that wins the game.

const WALKTHROUGH := "res://land/walkthrough.json"

var _pilot := LandbakeAutopilot.new()
# A folder that is removed with this object, so the player's own slots are left alone.
var _scratch := DirAccess.create_temp("landbake-saves")

@onready var _voyage := get_parent() as Voyage
@onready var _features: LandbakeFeatures = _voyage.get_node("%Features")
@onready var _saves: LandbakeSaves = _voyage.get_node("%Saves")
@onready var _player: Player = _voyage.get_node("%Player")
@onready var _traffic: Traffic = _voyage.get_node("%Traffic")
@onready var _menu: Menu = _voyage.get_node("%Menu")


func _ready() -> void:
	_saves.folder = _scratch.get_current_dir()
	_player.heeds_keys = false
	_menu.visibility_changed.connect(_menu.hide, CONNECT_DEFERRED)
	_pilot.features = _features
	_pilot.helm = _player.helm
	_pilot.shoot = _player.shoot_at
	add_child(_pilot)
	var failure := await _play()
	if failure:
		push_error(failure)
	else:
		print("won after %.1f minutes of play" % (Engine.get_physics_frames() / 60.0 / Engine.physics_ticks_per_second))
	get_tree().quit(1 if failure else 0)


func _physics_process(_delta: float) -> void:
	var pirate := _traffic.pirate_near(_player.position, Ship.GUN_RANGE)
	if pirate:
		_player.attack(pirate)


# Gives what went wrong, or "".
func _play() -> String:
	var steps: Array = JSON.parse_string(FileAccess.get_file_as_string(WALKTHROUGH))
	var has_reloaded := false
	for i in steps.size():
		var step: Dictionary = steps[i]
		if not await _pilot.take(step):
			return "step %d failed at %v: %s" % [i, _player.position, step]
		if step.do == "have" and 2 * i >= steps.size() and not has_reloaded:
			has_reloaded = true
			if not _reload():
				return "the game that was loaded is not the one that was saved"
	return "" if _voyage.is_won and has_reloaded else "the walkthrough ended before the game did"


func _reload() -> bool:
	var before := _features.game
	var is_loaded := _saves.save() == Landbake.STATUS_OK and _saves.resume() == Landbake.STATUS_OK
	print("saved and loaded, with %d coins" % _features.game.counter("coins"))
	return is_loaded and _features.game != before and _features.game.json() == before.json()
