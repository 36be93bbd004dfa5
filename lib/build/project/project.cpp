#include "build/project/project.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/text.hpp"
#include "build/exports.hpp"
#include "build/project/export_flags.hpp"
#include "build/project/map_folders.hpp"
#include "build/project/project_schema.hpp"
#include "build/project_folder.hpp"
#include "source/reader/json/parser.hpp"
#include "source/reader/json/positions.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostProjectBytes = 1U << 20U;

/// With links followed as far as they can be, and no slash at its end.
fs::path resolvedPath(const fs::path& path) {
    const fs::path whole = fs::absolute(path.empty() ? "." : path);
    std::error_code unreadable;
    fs::path place = fs::weakly_canonical(whole, unreadable);
    if (unreadable) place = whole.lexically_normal();
    return place.has_filename() ? place : place.parent_path();
}

fs::path fromCurrentFolder(const fs::path& absolute) {
    const fs::path path = absolute.lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).lexically_proximate(resolvedPath("."));
}

bool isFolder(const fs::path& path) {
    std::error_code notThere;
    return fs::is_directory(path, notThere);
}

}  // namespace

bool isSamePlace(const fs::path& one, const fs::path& other) {
    std::error_code notThere;
    return fs::equivalent(one, other, notThere) || resolvedPath(one) == resolvedPath(other);
}

std::optional<fs::path> findProjectFile(const fs::path& folder) {
    for (fs::path above = resolvedPath(folder);; above = above.parent_path()) {
        if (std::error_code notThere; fs::is_regular_file(above / projectFileName, notThere))
            return fromCurrentFolder(above / projectFileName);
        if (!above.has_relative_path()) return std::nullopt;
    }
}

Project::Project(fs::path file, bool isTrusted)
    : file_(std::move(file)),
      folder_(resolvedPath(file_.parent_path())),
      repository_(projectFolderOf(folder_)),
      isTrusted_(isTrusted) {
    // Before it is read, since a message would quote the file that a link leads to.
    confine(file_, "");
    const std::optional<std::string> text = readFile(file_, mostProjectBytes);
    if (!text)
        refuse("", "the file is larger than the limit of 1 MiB", "name folders in place of their maps");
    text_ = withoutByteOrderMark(*text);
    if (trimmed(text_).empty()) refuse("", "the file is empty", R"(the least project is {"maps": ["maps"]})");
    Diagnostics mistakes;
    std::optional<ParsedJson> parsed = parseJson(text_, mistakes);
    if (parsed) spelling_ = conformProject(parsed->value, mistakes);
    if (!parsed || !mistakes.empty()) throw errorOf(std::move(mistakes));
    read(parsed->value);
}

void Project::read(const Json& document) {
    const auto pathsAt = [&](const char* key) {
        std::vector<fs::path> paths;
        for (const Json& given : document.value(key, Json::array()))
            paths.push_back(pathAt(given, fmt::format("/{}/{}", key, paths.size())));
        return paths;
    };
    const auto defaultOf = [](const char* key) { return projectSchema()["properties"][key]["default"]; };
    const auto valueAt = [&](const char* key) { return document.value(key, defaultOf(key)); };
    maps_ = pathsAt("maps");
    readable_ = pathsAt("allowRead");
    isWorld_ = valueAt("world");
    isStrict_ = valueAt("strict");
    cacheMegabytes_ = valueAt("cacheSize");
    if (const Json cache = valueAt("cache"); cache != false)
        cache_ = pathAt(cache.is_string() ? cache : defaultOf("cache"), "/cache");
    for (const Json& given : document.value("outputs", Json::array()))
        outputs_.push_back(readOutput(given, fmt::format("/outputs/{}", outputs_.size())));
}

Output Project::readOutput(const Json& given, const std::string& pointer) const {
    Output output{pathAt(given["folder"], pointer + "/folder")};
    for (const Output& earlier : outputs_) {
        // Letter case does not count on Windows and macOS.
        if (lowerCase(resolvedPath(earlier.folder).string()) ==
            lowerCase(resolvedPath(output.folder).string()))
            refuse(pointer + "/folder",
                   "an earlier output has this folder too, and each would replace the other",
                   "give each output a folder of its own");
    }
    if (given.size() == 1) return output;
    ExportOptions& options = output.exported.emplace();
    for (const ExportFlag& flag : exportFlags()) {
        if (given.contains(flag.key))
            std::visit([&](auto member) { given[flag.key].get_to(options.*member); }, flag.member);
    }
    try {
        checkExportOptions(options);
    } catch (const CallError& clash) {
        refuse(pointer, clash.what(), "change or remove one of those members");
    }
    return output;
}

fs::path Project::pathAt(const Json& given, const std::string& pointer) const {
    const auto& text = given.get_ref<const std::string&>();
    if (printable(text) != text)
        refuse(pointer,
               "the path has a control character, as a single backslash before b, f, n, r or t makes",
               "write paths with /");
    // The file is shared between systems, so a path that was written on Windows must mean the same on all.
    return fromCurrentFolder(folder_ / pathOf(escaped(text, {{"\\", "/"}})));
}

std::vector<fs::path> Project::maps(const fs::path& newMap) const {
    std::vector<fs::path> all;
    std::set<fs::path> places;
    for (std::size_t i = 0; i < maps_.size(); ++i) {
        const fs::path& path = maps_[i];
        const std::string pointer = fmt::format("/maps/{}", i);
        confine(path, pointer);
        const bool isNew =
            !newMap.empty() && (isSamePlace(path, newMap) || isSamePlace(path, newMap.parent_path()));
        if (std::error_code notThere; !fs::exists(path, notThere)) {
            if (isNew) continue;
            refuse(pointer, "there is no file or folder " + path.string(),
                   path.string().find('*') == std::string::npos ? "paths are from the folder of this file"
                                                                : "name the folder, with no pattern");
        }
        for (const fs::path& map : isFolder(path) ? mapsIn(path) : std::vector{path}) {
            confine(map, pointer);
            if (places.insert(resolvedPath(map.parent_path()) / map.filename()).second) all.push_back(map);
        }
    }
    if (!newMap.empty() &&
        std::ranges::none_of(all, [&](const fs::path& map) { return isSamePlace(map, newMap); }))
        all.push_back(newMap);
    if (all.empty())
        refuse("/maps", "the project has no map",
               "draw one with `landbake edit " + (maps_.front() / "sea.json").generic_string() + "`");
    return all;
}

std::vector<fs::path> Project::mapFolders() const {
    std::vector<fs::path> folders;
    std::ranges::copy_if(maps_, std::back_inserter(folders), isFolder);
    return folders;
}

bool Project::lists(const fs::path& path) const {
    return std::ranges::any_of(maps_, [&](const fs::path& listed) {
        return isSamePlace(listed, path) || (isMapName(path) && isSamePlace(listed, path.parent_path()));
    });
}

fs::path Project::cacheFolder() const {
    if (!cache_.empty()) confine(cache_, "/cache");
    return cache_;
}

std::vector<fs::path> Project::readableFolders(std::span<const fs::path> allowed) const {
    std::vector<fs::path> folders = {folder_};
    for (std::size_t i = 0; i < readable_.size(); ++i) {
        if (std::ranges::none_of(allowed, [&](const fs::path& own) { return liesWithin(readable_[i], own); }))
            confine(readable_[i], fmt::format("/allowRead/{}", i));
        folders.push_back(readable_[i]);
    }
    return folders;
}

void Project::checkMayWrite(std::size_t output, std::span<const fs::path> maps) const {
    const std::string pointer = fmt::format("/outputs/{}/folder", output);
    confine(outputs_[output].folder, pointer);
    // A map's subfolder may be a link.
    for (const fs::path& map : maps) confine(outputs_[output].folder / map.stem(), pointer);
}

void Project::confine(const fs::path& path, const std::string& pointer) const {
    if (isTrusted_ || liesWithin(path, repository_)) return;
    refuse(pointer,
           fmt::format("{} leads out of the project's repository, {}, or into git's own data", path.string(),
                       repository_.string()),
           "keep it inside, or if you trust this project, add --trust");
}

void Project::refuse(const std::string& pointer, std::string message, std::string hint) const {
    throw errorOf({{code::schema, {pointer}, std::move(message), std::move(hint)}});
}

ProjectError Project::errorOf(Diagnostics diagnostics) const {
    for (Place* place : placesOf(diagnostics)) {
        if (!place->span) place->pointer = spelling_.asWritten(place->pointer);
    }
    findPositions(text_, placesOf(diagnostics));
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.file = file_.string();
        // `validate --fix` mends maps alone.
        diagnostic.fix.clear();
    }
    std::ranges::stable_sort(diagnostics, {},
                             [](const Diagnostic& d) { return std::pair(d.place.line, d.place.column); });
    return ProjectError(std::move(diagnostics));
}

}  // namespace baker
