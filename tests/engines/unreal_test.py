"""Runs the script for Unreal on the nodes of a real export. The argument is the tool.

The module `unreal` is a mock, so this shows which actors get which calls, and nothing about Unreal itself.
"""

import json
import runpy
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import MagicMock, call

HERE = Path(__file__).parent
unreal = sys.modules["unreal"] = MagicMock()


class Actor:
    def __init__(self, label: str) -> None:
        self.parent: Actor | None = None
        self.children: list[Actor] = []
        self.get_actor_label = lambda: label
        self.get_attach_parent_actor = lambda: self.parent
        self.get_attached_actors = lambda: self.children


class StaticMeshActor(Actor):
    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.modify = MagicMock()
        self.static_mesh_component = MagicMock()


def actors_of(name: str) -> list[Actor]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.argv[1], "export", HERE / f"{name}.json", "-o", folder, "--engine", "unreal"], check=True)
        glb = Path(folder, f"{name}.glb").read_bytes()
    nodes = json.loads(glb[20:20 + struct.unpack_from("<I", glb, 12)[0]])["nodes"]
    actors = [(StaticMeshActor if "mesh" in node else Actor)(node["name"]) for node in nodes]
    for node, actor in zip(nodes, actors):
        actor.children = [actors[index] for index in node.get("children", [])]
        for child in actor.children:
            child.parent = actor
    return actors


level = actors_of("wood") + actors_of("left") + actors_of("quay")
unreal.StaticMeshActor = StaticMeshActor
unreal.get_editor_subsystem().get_all_level_actors.return_value = level
runpy.run_path(str(HERE / "../../lib/bindings/unreal/set_up_ground.py"))

parts = {actor.get_actor_label(): actor.static_mesh_component for actor in level if isinstance(actor, StaticMeshActor)}
changed = {name for name, part in parts.items() if part.mock_calls}
solids = {"wood_ground_collider", "wood_formation_0_collider", "quay_ground_collider", "quay_pier_collider"}
assert changed == {"wood_surface", "quay_surface", *solids}, changed
assert {"wood_underwater", "quay_underwater", "quay_pier"} <= parts.keys()

for name in solids:
    parts[name].set_visibility.assert_called_once_with(False)
    parts[name].static_mesh.get_editor_property("body_setup").set_editor_property.assert_called_once_with(
        "collision_trace_flag", unreal.CollisionTraceFlag.CTF_USE_COMPLEX_AS_SIMPLE
    )
parts["wood_surface"].set_visibility.assert_not_called()

block, ignore = unreal.CollisionResponseType.ECR_BLOCK, unreal.CollisionResponseType.ECR_IGNORE
for name, ships, others in (("wood_surface", block, ignore), ("wood_ground_collider", ignore, block)):
    parts[name].assert_has_calls(
        [
            call.set_collision_response_to_all_channels(others),
            call.set_collision_response_to_channel(unreal.CollisionChannel.ECC_VEHICLE, ships),
        ]
    )
