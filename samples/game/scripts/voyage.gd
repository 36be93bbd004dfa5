# SPDX-License-Identifier: MIT
class_name Voyage
extends Node3D
## The rules of the game: what hurts, what a death costs, where portals lead, and how it ends.

## The pickup that wins the game.
const PRIZE := "crown"
const WRECK_RADIUS := 14.0
const NIGHT := Color("0a1622")

var is_won := false

# How often the ship has been put somewhere.
var _placings := 0

@onready var _features: LandbakeFeatures = %Features
@onready var _streamer: LandbakeStreamer = %Streamer
@onready var _player: Player = %Player
@onready var _effects: Effects = %Effects
@onready var _hud: Hud = %Hud
@onready var _menu: Menu = %Menu


func _init() -> void:
	Keys.declare()


func _ready() -> void:
	(%Impacts as LandbakeImpacts).impacted.connect(_run_aground)
	_player.sunk.connect(_go_down)
	_features.killed.connect(_player.hurt.bind(Ship.FULL_HULL).unbind(1))
	_features.damage.connect(func(event: LandbakeGameEvent) -> void: _hurt(event.amount))
	_features.checkpoint.connect(_mend.unbind(1))
	_features.portal.connect(_take_portal)
	_features.picked_up.connect(_collect)
	_features.placed.connect(func() -> void: _placings += 1)
	# Until a slot is chosen, this game is the title's backdrop.
	_features.start()
	if "--autoplay" in OS.get_cmdline_user_args():
		add_child(preload("autoplay.gd").new())
	else:
		(%Slots as Slots).show_title()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"fire"):
		_player.fire()
	elif event.is_action_pressed(&"use") and _features.game.use() == Landbake.STATUS_NONE:
		var harbor := _features.land.safe_zone(_player.position)
		if harbor:
			(%Market as Market).open_harbor(harbor)


func _run_aground(impact: LandbakeImpacts.Impact) -> void:
	_effects.burst(impact.position)
	if impact.damage > 0:
		_effects.announce(impact.position, "-%d" % impact.damage, Color.SALMON)
		(%Camera as Lookout).shake()
		_hurt(impact.damage)


func _hurt(amount: float) -> void:
	_hud.flash()
	_player.hurt(amount)


func _mend() -> void:
	_player.hull = Ship.FULL_HULL


# A second death loses the first wreck, since a drop replaces the one that has its id.
func _go_down() -> void:
	var coins := _features.game.counter("coins")
	_hud.say("Sunk!")
	if coins > 0:
		_features.drop("wreck", _player.position, WRECK_RADIUS, "coins", coins)
		_features.game.set_counter("coins", 0)
		_hud.say("Your %d coins lie in the wreck, at the cross on the chart" % coins)
	await _pass_over(_features.respawn, 2.5)


func _take_portal(event: LandbakeGameEvent) -> void:
	await _pass_over(_features.take_portal.bind(event), 0.7)


# Puts the player somewhere else while the screen is dark, unless a save has been loaded meanwhile.
func _pass_over(move: Callable, seconds: float) -> void:
	var placings := _placings
	await _hud.fade_to(NIGHT, seconds)
	if placings == _placings:
		move.call()
	while not _streamer.is_loaded(_player.position):
		await get_tree().process_frame
	_hud.fade_to(Color(NIGHT, 0), 0.7)


func _collect(event: LandbakeGameEvent) -> void:
	var text := "+%d" % event.amount if event.name == "coins" else event.name.capitalize()
	_effects.announce(_player.position, text, Shapes.GOLD)
	if event.id == PRIZE:
		is_won = true
		_menu.open("The crown is yours", "You end with %d coins." % _features.game.counter("coins"))
		_menu.offer("Sail on", _menu.hide)
		_menu.offer("Choose another slot", (%Slots as Slots).show_title)
