# SPDX-License-Identifier: MIT
@tool
class_name LandbakeMap
extends Resource
## A [code].land[/code] file, as [method @GDScript.load] gives it.

## Answers every query, in the map's own coordinates.
@export_storage var world := LandbakeWorld.new()
## What portals and saves call the map: its file's name, without the extension.
@export_storage var name: String
## The folder that [code]export --split region[/code] fills with the map's scenes.
@export_storage var scene_folder: String


## The manifest's entry for the file that has the map's name and this ending, such as [code]"shore.dds"[/code], with
## its [code]path[/code] added. It is empty where the export made no such file.
func output(ending: String) -> Dictionary:
	var manifest_path := scene_folder + ".manifest.json"
	var manifest: JSON = load(manifest_path) if ResourceLoader.exists(manifest_path) else null
	for entry: Dictionary in manifest.data.outputs if manifest else []:
		if entry.file == "%s.%s" % [name, ending]:
			return entry.merged({"path": "%s.%s" % [scene_folder, ending]})
	return {}
