// What `landbake init` writes. Its source is samples/starter.
#pragma once

#include <filesystem>
#include <vector>

namespace baker {

struct StartedProject {
    std::vector<std::filesystem::path> written;
    std::vector<std::filesystem::path> kept;  ///< There already, and of no harm to the project.
};

/// Replaces no file. Throws `CallError`, with nothing written, where the project's file or its map is there.
StartedProject startProject(const std::filesystem::path& folder);

}  // namespace baker
