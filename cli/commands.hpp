// Each command's flags as plain data, and the function that runs it. flags/ parses them, and
// from_project.hpp fills in what they leave out.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "build/cache/cache.hpp"
#include "build/outputs.hpp"
#include "source/import/options.hpp"

namespace baker::cli {

/// In rising order of gravity: a call on several maps ends with the gravest.
enum class Exit { Done = 0, BadInput = 1, BadCall = 2 };

/// The flags of every command that builds maps.
struct BuildFlags {
    bool strict = false;
    int jobs = 0;
    CacheOptions cache;
    Depth depth = Depth::Whole;
    MeshOptions meshOptions;
    std::vector<std::filesystem::path> readableFolders;
};

struct MapFlags : BuildFlags {
    std::vector<std::filesystem::path> maps;
    bool isWorld = false;  ///< They are checked as one.
};

struct ValidateFlags : MapFlags {
    ValidateFlags() { depth = Depth::Check; }

    std::string format = "text";
    bool fix = false;
};

struct FormatFlags {
    std::vector<std::filesystem::path> maps;
    bool check = false;      ///< Write nothing, and fail if a map would change.
    bool positions = false;  ///< Also turn edge numbers into positions.
};

struct WalkthroughFlags : BuildFlags {
    WalkthroughFlags() { depth = Depth::Check; }

    std::vector<std::filesystem::path> maps;
    std::string format = "text";
};

struct BakeFlags : MapFlags {
    std::filesystem::path folder;
    bool check = false;  ///< Write nothing, and hold what is there against the map.
    bool force = false;
};

struct ExportFlags : BakeFlags, ExportOptions {};

/// The flags of `build`, of which `bake` and `export` are the cases with one output.
struct OutputFlags : MapFlags {
    std::vector<Output> outputs;
    bool check = false, force = false;
    bool hasAllMaps = false;  ///< So the files of any other map in the outputs' folders are left over.
    std::string format = "text";
};

struct InitFlags {
    std::filesystem::path folder;
};

struct InspectFlags {
    std::filesystem::path file;
    bool json = false;
};

struct QueryFlags {
    std::filesystem::path file;
    std::vector<std::string> words;  ///< An operation and its arguments, or none to read standard input.
};

struct SailFlags {
    std::filesystem::path file, track;
    std::size_t ships = 60;
    double minutes = 60;
    std::uint64_t seed = 1;
    bool json = false, force = false;
};

struct UpgradeFlags {
    std::vector<std::filesystem::path> files;
    int jobs = 0;
};

struct PreviewFlags : BuildFlags {
    std::filesystem::path map, page, track;
    std::vector<std::filesystem::path> world;  ///< The maps that it is checked with. It may be among them.
    std::vector<std::pair<std::string, std::string>> routes;
    bool watch = false, force = false;
};

struct EditFlags : MapFlags {
    std::filesystem::path first;    ///< The one among `maps` to open.
    std::filesystem::path project;  ///< The project's file, or none for a map that is in no project.
    /// The project's folders of maps. A map that is added to one is the project's too.
    std::vector<std::filesystem::path> mapFolders;
    /// The files and folders that a map may lead to, with its links followed. With none, any.
    std::vector<std::filesystem::path> bounds;
    int port = 0;  ///< With 0, it follows from the project's path.
    bool noOpen = false;
};

struct DiffFlags {
    std::filesystem::path before, after, svg;
    std::string format = "text";
    std::string failOn;
    int jobs = 0;
    bool force = false, fix = false;
};

struct ImportFlags {
    std::filesystem::path file, map;
    std::optional<double> scale, simplify;
    ImportOptions formats;  ///< Only the options specific to one file format are set.
    int jobs = 0;
    bool update = false, force = false;
};

struct ExplainFlags {
    std::string code;  ///< Empty to list them all.
};

Exit validate(const ValidateFlags& flags);
Exit formatMaps(const FormatFlags& flags);
Exit walkthrough(const WalkthroughFlags& flags);
Exit bake(const BakeFlags& flags);
Exit exportMaps(const ExportFlags& flags);
Exit writeOutputs(const OutputFlags& flags);
Exit init(const InitFlags& flags);
Exit inspect(const InspectFlags& flags);
Exit query(const QueryFlags& flags);
Exit sail(const SailFlags& flags);
Exit upgrade(const UpgradeFlags& flags);
Exit preview(const PreviewFlags& flags);
Exit edit(const EditFlags& flags);
Exit diff(const DiffFlags& flags);
Exit importMap(const ImportFlags& flags);
Exit explain(const ExplainFlags& flags);

/// The words that `explain` takes.
std::vector<std::string> codeNames();

}  // namespace baker::cli
