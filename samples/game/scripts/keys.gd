# SPDX-License-Identifier: MIT
class_name Keys
## The game's actions. Keys go by their place, so that WASD holds on any layout.

const ACTIONS: Dictionary[StringName, Array] = {
	&"ahead": [KEY_W, KEY_UP],
	&"astern": [KEY_S, KEY_DOWN],
	&"port": [KEY_A, KEY_LEFT],
	&"starboard": [KEY_D, KEY_RIGHT],
	&"fire": [KEY_SPACE],
	&"use": [KEY_E],
	&"chart": [KEY_M],
	&"build": [KEY_B],
	&"turn": [KEY_R],
	&"next": [KEY_TAB],
}


static func declare() -> void:
	for action in ACTIONS:
		InputMap.add_action(action)
		for code: Key in ACTIONS[action]:
			var key := InputEventKey.new()
			key.physical_keycode = code
			InputMap.action_add_event(action, key)


## x is to the right, and y is back.
static func direction() -> Vector2:
	return Vector2(Input.get_axis(&"port", &"starboard"), Input.get_axis(&"ahead", &"astern"))
