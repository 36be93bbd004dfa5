#include "from_project.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/wording.hpp"
#include "build/cache/secret.hpp"
#include "build/project/export_flags.hpp"
#include "build/project/map_folders.hpp"
#include "build/project_folder.hpp"
#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

using Paths = std::vector<std::filesystem::path>;

bool namesFolder(const std::filesystem::path& path) {
    std::error_code notThere;
    return std::filesystem::is_directory(path, notThere);
}

Paths withFoldersListed(const Paths& named) {
    Paths maps;
    for (const std::filesystem::path& path : named) {
        const Paths listed = namesFolder(path) ? mapsIn(path) : Paths{path};
        if (listed.empty())
            throw CallError(
                fmt::format("the folder {} holds no map{}", path.string(),
                            std::filesystem::exists(path / projectFileName)
                                ? "; for the maps of its project, run the call there and name none"
                                : ""));
        maps.insert(maps.end(), listed.begin(), listed.end());
    }
    return maps;
}

Project currentProject(const GivenFlags& given, std::string_view otherWay = "name a map") {
    const std::optional<std::filesystem::path> file = findProjectFile(".");
    if (!file)
        throw CallError(fmt::format(
            "there is no {} in this folder or above it: {}, or start a project with `landbake init DIR`",
            projectFileName, otherWay));
    return {*file, given.contains("--trust")};
}

/// The one above the map, or else the one above the current folder.
std::optional<Project> projectListing(const std::filesystem::path& map, const GivenFlags& given) {
    for (const std::filesystem::path& start : Paths{namesFolder(map) ? map : map.parent_path(), "."}) {
        const std::optional<std::filesystem::path> file = findProjectFile(start);
        if (!file) continue;
        if (Project project(*file, given.contains("--trust")); project.lists(map)) return project;
    }
    return std::nullopt;
}

/// Nobody named it for this call, so it keeps itself out of git.
void makeIgnoredFolder(const std::filesystem::path& folder) try {
    if (std::error_code notThere; !exists(symlink_status(folder, notThere)))
        replaceFile(folder / ".gitignore", "*\n");
} catch (const CallError&) {
    // The cache tells of a folder that it cannot write to.
}

void takeCache(CacheOptions& cache, const Project& project, const GivenFlags& given) try {
    const std::filesystem::path folder = project.cacheFolder();
    if (folder.empty()) return;
    if (!given.contains("--trust")) cache.secret = userSecretOutside(project.repository());
    cache.folder = folder;
    makeIgnoredFolder(folder);
} catch (const CallError& error) {
    printAside(fmt::format(
        "landbake: note: the project's cache is not used, since its secret cannot be kept: {}; name a "
        "cache with --cache\n",
        printable(error.what())));
}

enum class ProjectCache { Used, Unused };

void takeBuildFlags(BuildFlags& flags, const Project& project, const GivenFlags& given, ProjectCache cache) {
    flags.strict |= project.isStrict() && !given.contains("--no-strict");
    const Paths readable = project.readableFolders(flags.readableFolders);
    flags.readableFolders.insert(flags.readableFolders.end(), readable.begin(), readable.end());
    if (!given.contains("--cache-size")) flags.cache.megabytes = project.cacheMegabytes();
    if (cache == ProjectCache::Unused || given.contains("--cache") || given.contains("--no-cache")) return;
    takeCache(flags.cache, project, given);
}

bool isWorld(const Project& project, const GivenFlags& given) {
    return project.isWorld() && !given.contains("--no-world");
}

/// The maps that the call names, or else the project's maps and flags; and then the project.
std::optional<Project> takeMaps(Paths& maps, BuildFlags& flags, const GivenFlags& given, ProjectCache cache) {
    if (!maps.empty()) {
        if (given.contains("--cache-size") && !given.contains("--cache"))
            throw CallError("--cache-size requires --cache");
        maps = withFoldersListed(maps);
        return std::nullopt;
    }
    Project project = currentProject(given);
    maps = project.maps();
    takeBuildFlags(flags, project, given, cache);
    return project;
}

std::optional<Project> takeMaps(MapFlags& flags, const GivenFlags& given, ProjectCache cache) {
    std::optional<Project> project = takeMaps(flags.maps, flags, given, cache);
    flags.isWorld |= project && isWorld(*project, given);
    return project;
}

/// A check writes nothing.
ProjectCache cacheUnless(bool isCheck) { return isCheck ? ProjectCache::Unused : ProjectCache::Used; }

/// The project's output that a call of `bake` or `export` means: the one in its folder, or the only one that
/// `isMeant`. Sets the folder, if the call has none.
const Output* takeOutput(BakeFlags& flags, const Project& project, std::string_view kind,
                         const std::function<bool(const Output&)>& isMeant) {
    const std::vector<Output>& outputs = project.outputs();
    std::vector<std::size_t> meant;
    std::vector<std::string> folders;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (!flags.folder.empty() && isSamePlace(outputs[i].folder, flags.folder)) return &outputs[i];
        if (!isMeant(outputs[i])) continue;
        meant.push_back(i);
        folders.push_back(outputs[i].folder.string());
    }
    if (!flags.folder.empty()) return meant.size() == 1 ? &outputs[meant.front()] : nullptr;
    if (meant.size() != 1)
        throw CallError(fmt::format("{} has {} of {}{}: name a folder with -o, or run `landbake build`",
                                    project.file().string(), meant.empty() ? "no output" : "several outputs",
                                    kind, meant.empty() ? "" : ", in " + listed(folders, folders.size())));
    project.checkMayWrite(meant.front(), flags.maps);
    flags.folder = outputs[meant.front()].folder;
    return &outputs[meant.front()];
}

void checkHasFolder(const BakeFlags& flags) {
    if (flags.folder.empty()) throw CallError("--output is required: name the folder to write into");
}

void takeExportOptions(ExportFlags& flags, const Project& project, const GivenFlags& given) {
    const auto isOfEngine = [&](const Output& output) {
        return output.exported && output.exported->engine == flags.engine;
    };
    const bool choosesByEngine =
        given.contains("--engine") && std::ranges::any_of(project.outputs(), isOfEngine);
    const Output* output = takeOutput(flags, project, "`export`", [&](const Output& other) {
        return choosesByEngine ? isOfEngine(other) : other.exported.has_value();
    });
    if (output == nullptr || !output->exported) return;
    const ExportOptions& options = *output->exported;
    for (const ExportFlag& flag : exportFlags()) {
        if (!given.contains(flag.name))
            std::visit([&](auto member) { flags.*member = options.*member; }, flag.member);
    }
}

/// For maps in no project. The user chose each file that is named, wherever it leads now, but not a folder's.
Paths boundsOf(const Paths& named) {
    Paths bounds;
    for (const std::filesystem::path& path : named) {
        bounds.push_back(projectFolderOf(namesFolder(path) ? path : path.parent_path()));
        bounds.push_back(weakly_canonical(absolute(path)));
    }
    return bounds;
}

}  // namespace

void fillIn(MapFlags& flags, const GivenFlags& given) { takeMaps(flags, given, ProjectCache::Used); }

void fillIn(FormatFlags& flags, const GivenFlags& given) {
    flags.maps = flags.maps.empty() ? currentProject(given).maps() : withFoldersListed(flags.maps);
}

void fillIn(WalkthroughFlags& flags, const GivenFlags& given) {
    takeMaps(flags.maps, flags, given, ProjectCache::Used);
}

void fillIn(BakeFlags& flags, const GivenFlags& given) {
    if (const std::optional<Project> project = takeMaps(flags, given, cacheUnless(flags.check)))
        takeOutput(flags, *project, "`bake`", [](const Output& output) { return !output.exported; });
    checkHasFolder(flags);
}

void fillIn(ExportFlags& flags, const GivenFlags& given) {
    if (const std::optional<Project> project = takeMaps(flags, given, cacheUnless(flags.check)))
        takeExportOptions(flags, *project, given);
    checkHasFolder(flags);
    if (given.contains("--shore-range") && flags.shoreMap == 0)
        throw CallError("--shore-range requires --shore-map");
}

void fillIn(OutputFlags& flags, const GivenFlags& given) {
    const Project project = currentProject(given, "go to a project");
    if (project.outputs().empty())
        project.refuse("/outputs", "the project has no output, so there is nothing to build",
                       R"(add one, as in "outputs": [{"folder": "baked"}])");
    flags.maps = project.maps();
    flags.hasAllMaps = true;
    flags.isWorld |= isWorld(project, given);
    flags.outputs = project.outputs();
    for (std::size_t i = 0; i < flags.outputs.size(); ++i) project.checkMayWrite(i, flags.maps);
    takeBuildFlags(flags, project, given, cacheUnless(flags.check));
}

void fillIn(PreviewFlags& flags, const GivenFlags& given) {
    Paths maps = flags.map.empty() ? Paths() : Paths{flags.map};
    const std::optional<Project> project = takeMaps(maps, flags, given, ProjectCache::Used);
    flags.map = maps.front();
    const bool takesWorld = flags.world.empty() && project && isWorld(*project, given);
    flags.world = takesWorld ? maps : withFoldersListed(flags.world);
}

void fillIn(EditFlags& flags, const GivenFlags& given) {
    std::optional<Project> project;
    if (flags.maps.empty()) project = currentProject(given);
    if (flags.maps.size() == 1) project = projectListing(flags.maps.front(), given);
    if (!given.contains("--trust"))
        flags.bounds = project ? Paths{project->repository()} : boundsOf(flags.maps);
    if (!project) {
        std::ranges::copy_if(flags.maps, std::back_inserter(flags.mapFolders), namesFolder);
        takeMaps(flags, given, ProjectCache::Unused);
        flags.first = flags.maps.front();
        return;
    }
    const std::filesystem::path named = flags.maps.empty() ? "" : withFoldersListed(flags.maps).front();
    flags.maps = project->maps(named);
    const auto first =
        std::ranges::find_if(flags.maps, [&](const auto& map) { return isSamePlace(map, named); });
    flags.first = first == flags.maps.end() ? flags.maps.front() : *first;
    flags.project = project->file();
    flags.mapFolders = project->mapFolders();
    flags.isWorld |= isWorld(*project, given);
    // Each step of a drag would leave entries in it.
    takeBuildFlags(flags, *project, given, ProjectCache::Unused);
}

void printProjectError(const ProjectError& error, std::string_view format) {
    const Diagnostics& mistakes = error.diagnostics;
    if (format.empty()) printAside(diagnosticsAsText(mistakes, wantsColor(stderr)));
    if (format == "text") printResult(diagnosticsAsText(mistakes, wantsColor(stdout)));
    if (format == "json") printResult(diagnosticsAsJson(mistakes));
    if (format == "github") printResult(diagnosticsAsGithub(mistakes));
    if (format == "sarif") printResult(diagnosticsAsSarif(mistakes));
}

}  // namespace baker::cli
