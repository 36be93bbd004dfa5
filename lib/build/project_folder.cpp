#include "build/project_folder.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

/// Empty where a link cannot be followed.
fs::path withLinksFollowed(const fs::path& path) {
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(path, error), error);
}

bool holdsEntry(const fs::path& folder, const char* name) {
    std::error_code unreadable;
    return fs::exists(folder / name, unreadable);
}

bool isGameProject(const fs::path& folder) {
    // These entries mark a project of Godot, Unity, Unreal, npm or CMake.
    return std::ranges::any_of(std::array{"project.godot", "ProjectSettings", "Config/DefaultEngine.ini",
                                          "package.json", "CMakeLists.txt"},
                               [&](const char* name) { return holdsEntry(folder, name); });
}

bool isHomeFolder(const fs::path& folder) {
    return std::ranges::any_of(std::array{"HOME", "USERPROFILE"}, [&](const char* variable) {
        const char* home = std::getenv(variable);
        std::error_code unreadable;
        return home != nullptr && fs::equivalent(folder, pathOf(home), unreadable);
    });
}

}  // namespace

fs::path projectFolderOf(const fs::path& folder) {
    const fs::path start = withLinksFollowed(folder.empty() ? "." : folder);
    std::vector<fs::path> above;
    for (fs::path path = start; path.has_relative_path() && !isHomeFolder(path); path = path.parent_path())
        above.push_back(path);
    auto found = std::ranges::find_if(above, [](const fs::path& path) { return holdsEntry(path, ".git"); });
    if (found == above.end()) found = std::ranges::find_if(above, isGameProject);
    if (found == above.end()) found = std::ranges::find(above, withLinksFollowed("."));
    return found == above.end() ? start : *found;
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
    const fs::path inner = withLinksFollowed(file);
    const fs::path outer = withLinksFollowed(folder);
    if (inner.empty() || outer.empty()) return false;
    const fs::path way = inner.lexically_relative(outer);
    return !way.empty() && std::none_of(way.begin(), way.end(), [](const fs::path& part) {
        return part == ".." || lowerCase(part.string()) == ".git";
    });
}

}  // namespace baker
