## Holds the up arrow for eight seconds in the tutorial's game, and says how far the ship went.
extends SceneTree


func _initialize() -> void:
	var scene: PackedScene = load("res://main.tscn")
	var main := scene.instantiate()
	root.add_child(main)
	await physics_frame
	var ship: RigidBody3D = main.get(&"ship")
	var start := ship.position
	Input.action_press(&"ui_up")
	await create_timer(8).timeout
	print("sailed %.0f m" % ship.position.distance_to(start))
	quit()
