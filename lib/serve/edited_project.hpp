#pragma once

#include <filesystem>
#include <vector>

#include "base/digest.hpp"
#include "build/cache/cache.hpp"

namespace baker::serve {

/// All that the editor may read and write.
struct EditedProject {
    std::filesystem::path file;  ///< Empty for maps that are in no project.
    std::vector<std::filesystem::path> maps;
    std::filesystem::path first;  ///< The map to open. It need not exist yet.
    /// A map that is added to one of these is the project's too.
    std::vector<std::filesystem::path> mapFolders;
    /// The files and folders that a map may lead to, as paths with no link in them. With none, any.
    std::vector<std::filesystem::path> bounds;
    bool isWorld = false;
    /// Where models may read files, besides the project that holds the map.
    std::vector<std::filesystem::path> readableFolders;
    CacheOptions cache;  ///< Memory is used whatever this says.

    /// The folder that maps are named from.
    std::filesystem::path folder() const {
        return std::filesystem::absolute(file.empty() ? first : file).lexically_normal().parent_path();
    }

    /// The same on each run.
    Digest id() const { return digestOf(std::filesystem::weakly_canonical(folder()).string()); }
};

}  // namespace baker::serve
