// How to tell a file that landbake wrote from one that only has its name.
#pragma once

#include <filesystem>
#include <string_view>

namespace baker {

enum class FileKind {
    Unmarked,  ///< A glTF buffer, a model's texture, or an imported map, which is the user's to edit.
    LandFile,
    Gltf,
    Fbx,
    Obj,  ///< Also its .mtl.
    MinimapSvg,
    SeaPng,
    SeaDds,
    GodotScript,
    GodotSettings,  ///< Godot writes it again, so any that Godot can read will do.
    PreviewPage,
    ChangeSvg,
    TrialTrack,
};

/// The kind of file that `bake` or `export` writes under this name.
FileKind kindOfOutput(const std::filesystem::path& name);

/// Whether the bytes open as those of landbake's files of this kind do, in any release. A program that saves
/// such a file again writes its own opening, so that the mark is gone.
bool hasMark(std::string_view bytes, FileKind kind);

}  // namespace baker
