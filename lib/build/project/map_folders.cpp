#include "build/project/map_folders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace baker {
namespace {

/// Saves and schemas say what they are in their first member, so a large map need not be read.
bool opensAsSaveOrSchema(const std::filesystem::path& path) {
    const OpenFile file = openToRead(path);
    std::string start(256, '\0');
    start.resize(file ? std::fread(start.data(), 1, start.size(), file.get()) : 0);
    const std::string dense =
        escaped(withoutByteOrderMark(start), {{" ", ""}, {"\t", ""}, {"\r", ""}, {"\n", ""}});
    return std::ranges::any_of(std::array{R"({"landbakeSave":)", R"({"$schema":"http://json-schema.org/)",
                                          R"({"$schema":"https://json-schema.org/)"},
                               [&](const char* opening) { return dense.starts_with(opening); });
}

}  // namespace

bool isMapName(const std::filesystem::path& file) {
    const std::string name = lowerCase(file.filename().string());
    return (name.ends_with(".json") || name.ends_with(".jsonc")) && !name.starts_with('.') &&
           !name.ends_with(".manifest.json") && !name.ends_with(".schema.json") && name != "landbake.json";
}

std::vector<std::filesystem::path> mapsIn(const std::filesystem::path& folder,
                                          const std::function<bool(const std::filesystem::path&)>& mayRead) {
    std::vector<std::filesystem::path> maps;
    std::error_code unlisted;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, unlisted), end;
         entry != end; entry.increment(unlisted)) {
        const std::filesystem::path name = entry->path().filename();
        // A link to nothing counts, so that it is reported, and is not taken for a map that is gone.
        std::error_code isBroken;
        const bool isFile = entry->is_regular_file(isBroken) || !entry->exists(isBroken);
        if (isFile && isMapName(name) && (!mayRead || mayRead(entry->path())) &&
            !opensAsSaveOrSchema(entry->path()))
            maps.push_back(folder == "." ? name : folder / name);
    }
    if (unlisted) throw CallError(fmt::format("cannot list {}: {}", folder.string(), unlisted.message()));
    std::ranges::sort(maps);
    return maps;
}

}  // namespace baker
