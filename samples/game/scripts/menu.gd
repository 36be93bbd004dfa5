# SPDX-License-Identifier: MIT
class_name Menu
extends CenterContainer
## A title, some words and a column of buttons. The game is paused while it is open.

var _can_close := true
# The row that had the focus when the same menu was last shown, or -1.
var _focused_row := -1

@onready var _rows: VBoxContainer = %Rows


# Godot Physics reports errors if a pause ends within a physics frame, as a deferred call may.
func _process(_delta: float) -> void:
	get_tree().paused = visible


func _unhandled_input(event: InputEvent) -> void:
	if visible and _can_close and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		hide()


func open(title: String, text: String, can_close := true) -> void:
	var focused := get_viewport().gui_get_focus_owner()
	_focused_row = focused.get_index() if focused and (_rows.get_child(0) as Label).text == title else -1
	_can_close = can_close
	Shapes.clear(_rows)
	_add_label(title).add_theme_font_size_override(&"font_size", 30)
	_add_label(text).autowrap_mode = TextServer.AUTOWRAP_WORD
	show()
	get_tree().paused = true


func offer(text: String, action: Callable, is_enabled := true) -> void:
	var button := Button.new()
	button.text = text
	button.disabled = not is_enabled
	button.pressed.connect(action, CONNECT_DEFERRED)
	_rows.add_child(button)
	# The focus stays on a button that has just been disabled, so that one more press buys nothing else.
	if button.get_index() == _focused_row or (is_enabled and get_viewport().gui_get_focus_owner() == null):
		button.grab_focus()


func _add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_rows.add_child(label)
	return label
