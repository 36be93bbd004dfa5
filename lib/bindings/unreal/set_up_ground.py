# SPDX-License-Identifier: MIT
"""Makes the ground of an imported landbake scene collide. Run it in Unreal's editor, with the level open.

No import option makes a mesh's own triangles its collision. Afterwards the Vehicle channel, which is for ships,
meets an island's hulls, and every other channel meets its ground.
"""

import re

import unreal

SOLID = re.compile(r"_(ground|pier|(formation|solid)_[0-9]+)_colliderx*$")
SHIPS = unreal.CollisionChannel.ECC_VEHICLE
BLOCK = unreal.CollisionResponseType.ECR_BLOCK
IGNORE = unreal.CollisionResponseType.ECR_IGNORE


def collide_by_triangles(mesh: unreal.StaticMesh) -> None:
    body = mesh.get_editor_property("body_setup")
    body.set_editor_property("collision_trace_flag", unreal.CollisionTraceFlag.CTF_USE_COMPLEX_AS_SIMPLE)
    # A Nanite mesh collides by a coarser copy of itself. Applying the change also builds the collision anew.
    editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    nanite = editor.get_nanite_settings(mesh)
    nanite.set_editor_property("enabled", False)
    editor.set_nanite_settings(mesh, nanite, apply_changes=True)


def respond(
    part: unreal.StaticMeshComponent, ships: unreal.CollisionResponseType, others: unreal.CollisionResponseType
) -> None:
    # With any other preset, loading the level would put that preset's responses back.
    part.set_collision_profile_name("Custom")
    part.set_collision_response_to_all_channels(others)
    part.set_collision_response_to_channel(SHIPS, ships)


def keep_hulls_for_ships(island: unreal.Actor) -> None:
    """The hulls fill an island up to its rim, and would hold a walker above the beach."""
    surface = island.get_actor_label() + "_surface"
    for child in island.get_attached_actors():
        if child.get_actor_label() in (surface, surface + "_LODs"):
            child.modify()
            respond(child.static_mesh_component, ships=BLOCK, others=IGNORE)
            child.static_mesh_component.set_editor_property("can_ever_affect_navigation", False)


def set_up(solid: unreal.StaticMeshActor, kind: str) -> None:
    solid.modify()
    part = solid.static_mesh_component
    part.set_visibility(False)
    collide_by_triangles(part.static_mesh)
    if kind == "ground":
        respond(part, ships=IGNORE, others=BLOCK)
        keep_hulls_for_ships(solid.get_attach_parent_actor())


def main() -> None:
    count = 0
    for actor in unreal.get_editor_subsystem(unreal.EditorActorSubsystem).get_all_level_actors():
        solid = SOLID.search(actor.get_actor_label())
        if solid and isinstance(actor, unreal.StaticMeshActor):
            set_up(actor, solid.group(1))
            count += 1
    unreal.log(f"landbake: set up {count} colliders; choose File > Save All to keep them")


main()
