# SPDX-License-Identifier: MIT
class_name Slots
extends Node
## The title screen and the pause menu, which choose, save and load one of three slots.

const STORY := "A crown lies in the ice, beyond a portal in the south-east. Find what opens the way."

@onready var _saves: LandbakeSaves = %Saves
@onready var _menu: Menu = %Menu


func _ready() -> void:
	_saves.failed.connect(_on_failure)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		_menu.open("Paused", "Slot %d. Each green checkpoint saves too." % _saves.slot)
		_menu.offer("Sail on", _menu.hide)
		_menu.offer("Save", _save, (%Player as Player).hull > 0)
		_menu.offer("Load the last save", play.bind(_saves.slot), _saves.has_save())
		_menu.offer("Choose another slot", show_title)
		_menu.offer("Quit", get_tree().quit)


func show_title() -> void:
	_menu.open(str(ProjectSettings.get_setting("application/config/name")), STORY, false)
	for slot: int in [1, 2, 3]:
		_saves.slot = slot
		_menu.offer("Slot %d: %s" % [slot, "go on" if _saves.has_save() else "a new voyage"], play.bind(slot))
	_menu.offer("Quit", get_tree().quit)


func play(slot: int) -> void:
	_saves.slot = slot
	_menu.hide()
	_saves.resume()


func _save() -> void:
	_menu.hide()
	_saves.save()


func _on_failure(_status: Landbake.Status, reason: String) -> void:
	_menu.open("Slot %d cannot be used" % _saves.slot, reason, false)
	_menu.offer("Set it aside, and go back to the save before it", _recover)
	_menu.offer("Choose another slot", show_title)


func _recover() -> void:
	_menu.hide()
	_saves.recover()
