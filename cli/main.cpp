// The only file that includes CLI11, which is slow to compile.
#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <new>
#include <sstream>

#include <landbake/api.h>

#include "base/files.hpp"
#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "commands.hpp"
#include "complete.hpp"
#include "export/scene/presets.hpp"
#include "inspect/query/query.hpp"
#include "last_resort.hpp"
#include "process_calls.hpp"
#include "source/reader/schema.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

const CLI::Validator notEmpty([](const std::string& text) { return text.empty() ? "the path is empty" : ""; },
                              "");

/// CLI11's own range lets "nan" through.
CLI::Validator numberFrom(double least) {
    const auto fault = [least](const std::string& text) {
        const std::optional<double> number = numberIn<double>(text);
        return number && *number >= least
                   ? ""
                   : fmt::format("{} is not a plain number of at least {}", printable(text), least);
    };
    return {fault, ""};
}

/// CLI11 would read "010" as octal, and wrap "-1" round.
template <class Whole>
CLI::Validator wholeNumberIn(Whole least, Whole most) {
    const auto rewrite = [=](std::string& text) {
        const std::optional<Whole> number = numberIn<Whole>(text);
        if (!number || *number < least || *number > most)
            return fmt::format("{} is not a whole number from {} to {}", printable(text), least, most);
        text = std::to_string(*number);
        return std::string();
    };
    return {rewrite, ""};
}

CLI::Option* addPath(CLI::App& command, const char* name, std::filesystem::path& path, const char* about) {
    return command.add_option_function<std::string>(
        name, [&path](const std::string& text) { path = pathOf(text); }, about);
}

CLI::Option* addPath(CLI::App& command, const char* name, std::vector<std::filesystem::path>& paths,
                     const char* about) {
    const auto take = [&paths](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) paths.push_back(pathOf(text));
    };
    return command.add_option_function<std::vector<std::string>>(name, take, about);
}

void addJobs(CLI::App& command, int& jobs) {
    command.add_option("-j,--jobs", jobs, "The most threads to use (default: one for each core)")
        ->check(CLI::Range(1, 4096));
}

void addBuildFlags(CLI::App& command, BuildFlags& flags) {
    command.add_flag("--strict", flags.strict, "Fail on warnings too");
    addJobs(command, flags.jobs);
    CLI::Option* cache = addPath(command, "--cache", flags.cache.folder,
                                 "Keep results in this folder, and redo only what changed")
                             ->type_name("DIR")
                             ->check(notEmpty);
    command.add_option("--cache-size", flags.cache.megabytes, "The most that it may hold (default: 1000)")
        ->type_name("MB")
        ->check(CLI::Range(1, 100'000'000))
        ->needs(cache);
    addPath(command, "--allow-read", flags.readableFolders,
            "Let models read files in this folder too, outside the map's project")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->check(notEmpty);
}

void addMapFlags(CLI::App& command, MapFlags& flags) {
    addPath(command, "MAP", flags.maps, "Map files, such as LandPolygons.json")
        ->required()
        ->type_name("FILE");
    command.add_flag("--world", flags.isWorld, "Check the maps as one world, which their portals join");
    addBuildFlags(command, flags);
}

void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replace files that may be your own work, but never an input");
}

void addBakeFlags(CLI::App& command, BakeFlags& flags) {
    addPath(command, "-o,--output", flags.folder, "The folder to write into")
        ->required()
        ->type_name("DIR")
        ->check(notEmpty);
    command.add_flag("--check", flags.check, "Write nothing; say what is stale, and fail if anything is");
    addForce(command, flags.force);
    addMapFlags(command, flags);
}

/// Adds a command that runs on flags of its own, and leaves its status in `exit`.
template <class Flags>
std::pair<CLI::App&, Flags&> addCommand(CLI::App& app, const char* name, const char* about,
                                        Exit (*run)(const Flags&), Exit& exit) {
    const auto flags = std::make_shared<Flags>();
    return {*app.add_subcommand(name, about)->callback([flags, run, &exit] { exit = run(*flags); }), *flags};
}

void addExamples(CLI::App& command, std::initializer_list<std::string_view> calls) {
    std::string footer = command.get_footer() + "Examples:";
    for (const std::string_view call : calls)
        footer += fmt::format("\n  landbake {} {}", command.get_name(), call);
    command.footer(footer);
}

void addValidate(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "validate", "Report every mistake in maps; a map that validates always bakes", validate, exit);
    addExamples(command,
                {"LandPolygons.json", "maps/*.json --strict --format github", "maps/*.json --world"});
    addMapFlags(command, flags);
    command.add_flag("--fix", flags.fix, "Mend in place each mistake that has one right answer");
    command.add_option("--format", flags.format, "How to print the diagnostics")
        ->check(CLI::IsMember({"text", "json", "github", "sarif"}))
        ->capture_default_str();
}

void addFormat(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "fmt", "Lay maps out in the one way that merges well, in place", formatMaps, exit);
    addExamples(command, {"LandPolygons.json", "maps/*.json --check"});
    addPath(command, "MAP", flags.maps, "Map files")->required()->type_name("FILE");
    command.add_flag("--check", flags.check, "Write nothing; fail if a map would change");
    command.add_flag("--positions", flags.positions,
                     "Also place harbours and anchors by position, which survives a merge");
}

void addEdit(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(app, "edit", "Draw a map in the browser", edit, exit);
    addExamples(command, {"LandPolygons.json", "maps/*.json --world --no-open"});
    addMapFlags(command, flags);
    command.add_flag("--no-open", flags.noOpen, "Only print the address");
    command.add_option("--port", flags.port, "Serve on this port of 127.0.0.1")
        ->type_name("N")
        ->transform(wholeNumberIn(1, 65535));
}

void addWalkthrough(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "walkthrough", "Print a way to play a world, from its start to all that it offers",
                   walkthrough, exit);
    addExamples(command, {"maps/*.json", "maps/*.json --format json > walkthrough.json"});
    addPath(command, "MAP", flags.maps, "All the maps of the world")->required()->type_name("FILE");
    addBuildFlags(command, flags);
    command.add_option("--format", flags.format, "How to print the steps")
        ->check(CLI::IsMember({"text", "json"}))
        ->capture_default_str();
}

void addBake(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "bake", "Write a .land, a .glb, an .svg minimap and a manifest for each map", bake, exit);
    addExamples(command, {"LandPolygons.json -o out", "maps/*.json -o out --check"});
    addBakeFlags(command, flags);
}

void addExport(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "export", "Write scenes for an engine, with the .land and a manifest, for each map",
                   exportMaps, exit);
    addExamples(command, {"maps/*.json -o Assets/Land --engine unity --format fbx",
                          "LandPolygons.json -o public --engine web --instancing --shore-map 2048"});
    addBakeFlags(command, flags);
    const auto addChoice = [&sub = command](const char* flag, std::string& value, const char* about,
                                            const std::vector<std::string>& words) {
        sub.add_option(flag, value, about)->check(CLI::IsMember(words))->capture_default_str();
    };
    addChoice("--engine", flags.engine, "Whose conventions to follow", engineNames());
    addChoice("--format", flags.format, "The format of the scenes", {"glb", "gltf", "fbx", "obj"});
    addChoice("--split", flags.split, "One scene for the map, or one for each island or region",
              {"none", "island", "region"});
    command.add_flag("--instancing", flags.instancing,
                     "Draw each type of anchor through EXT_mesh_gpu_instancing");
    command.add_flag("--lods", flags.lods, "Add LODs for generic or web; unity and unreal have them anyway");
    command
        .add_option("--chunk-size", flags.chunkSize, "Cut each top that has relief into squares of this size")
        ->type_name("METRES")
        ->check(numberFrom(16));
    command.add_flag("--grid-overlay", flags.gridOverlay,
                     "Add each build grid, as a mesh that lies on the ground");
    const CLI::Range sides(16, 8192);
    command.add_option("--minimap", flags.minimap, "Also write the minimap as a PNG with this longer side")
        ->type_name("PIXELS")
        ->check(sides);
    CLI::Option* shoreMap =
        command.add_option("--shore-map", flags.shoreMap, "Also write the distance to shore as a 16-bit PNG")
            ->type_name("PIXELS")
            ->check(sides);
    command
        .add_option("--shore-range", flags.shoreRange, "The farthest distance that it holds (default: 64)")
        ->type_name("METRES")
        ->check(numberFrom(0.01))
        ->check(CLI::Range(0.0, 100'000.0))
        ->needs(shoreMap);
    command.add_option("--depth-map", flags.depthMap, "Also write the depth of the water as a 16-bit PNG")
        ->type_name("PIXELS")
        ->check(sides);
}

void addInspect(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "inspect", "Verify a .land file or a save, and show what it holds", inspect, exit);
    addExamples(command, {"out/LandPolygons.land", "out/LandPolygons.land --json", "saves/slot1.json"});
    addPath(command, "FILE", flags.file, "A .land file, or a save")->required()->type_name("FILE");
    command.add_flag("--json", flags.json, "Print everything, as JSON");
}

void addQuery(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "query", "Ask a .land file what a game would ask it", query, exit);
    addPath(command, "FILE", flags.file, "A .land file")->required()->type_name("FILE");
    // What follows is taken as it stands: the parser would read -.5,3 as a flag, and split [1,2] in two.
    command.prefix_command()->parse_complete_callback(
        [&sub = command, &words = flags.words] { words = sub.remaining(); });
    command.footer("After the file, give one of these, where a point is x,z or a city id:\n" + queryUsage() +
                   "With none, it answers one JSON object a line from standard input, such as\n"
                   R"(  {"op": "route", "from": [-900, -400], "to": "city_007"})"
                   "\n\n");
    addExamples(command, {"out/LandPolygons.land route -900,-400 city_007",
                          "out/LandPolygons.land < questions.jsonl"});
}

void addSail(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "sail", "Sail a fleet on a .land file, and fail if a ship runs aground or gets stuck",
                   sail, exit);
    addExamples(command, {"out/LandPolygons.land --ships 60 --minutes 60 --seed 1 --track ships.csv",
                          "out/LandPolygons.land --minutes 20 --json"});
    addPath(command, "FILE", flags.file, "A .land file")->required()->type_name("FILE");
    command.add_option("--ships", flags.ships, "How many traders, patrols and rovers in all, up to 5000")
        ->type_name("N")
        ->transform(wholeNumberIn<std::size_t>(1, 5000))
        ->capture_default_str();
    command.add_option("--minutes", flags.minutes, "How long they sail, from 0.1 to 1440")
        ->type_name("N")
        ->check(numberFrom(0.1))
        ->check(CLI::Range(0.1, 1440.0).description(""))
        ->capture_default_str();
    command.add_option("--seed", flags.seed, "Chooses where they start and go")
        ->type_name("N")
        ->transform(wholeNumberIn<std::uint64_t>(0, UINT64_MAX))
        ->capture_default_str();
    addPath(command, "--track", flags.track,
            "Write where each ship is each second, as CSV that preview plays")
        ->type_name("FILE")
        ->check(notEmpty);
    command.add_flag("--json", flags.json, "Print the report as JSON");
    addForce(command, flags.force);
}

void addUpgrade(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "upgrade", "Bring .land files of an older format up to date, in place and with no map", upgrade,
        exit);
    addExamples(command, {"out/LandPolygons.land", "Assets/Land/*.land"});
    addPath(command, "FILE", flags.files, "The .land files")->required()->type_name("FILE");
    addJobs(command, flags.jobs);
}

void addPreview(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "preview", "Write a page that shows a map as a chart and in 3D, with its faults", preview, exit);
    addExamples(command, {"LandPolygons.json -o preview.html --watch",
                          "LandPolygons.json -o preview.html --route -900,-400 city_007 --track ship.csv"});
    addPath(command, "MAP", flags.map, "A map file")->required()->type_name("FILE");
    addPath(command, "-o,--output", flags.page, "The HTML file to write")
        ->required()
        ->type_name("FILE")
        ->check(notEmpty);
    command.add_flag("--watch", flags.watch, "Write it again on each save; the open page follows");
    command
        .add_option("--route", flags.routes, "Draw a route, or what blocks it; each end is x,z or a city id")
        ->type_name("FROM TO")
        ->allow_extra_args(false);
    addPath(command, "--with", flags.world, "Check it as one world with these maps")->type_name("FILE");
    addPath(command, "--track", flags.track,
            "Draw a log, as CSV of x and z; play it if it has time and ship too")
        ->type_name("FILE");
    addForce(command, flags.force);
    addBuildFlags(command, flags);
}

void addDiff(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "diff", "Say what changed between two maps, or two .land files", diff, exit);
    addExamples(command, {"<(git show HEAD:LandPolygons.json) LandPolygons.json",
                          "old.land new.land --format markdown --svg changes.svg --fail-on break"});
    addPath(command, "OLD", flags.before, "The earlier one; an empty file means that all is new")
        ->required()
        ->type_name("FILE");
    addPath(command, "NEW", flags.after, "The later one")->required()->type_name("FILE");
    command.add_flag("--fix", flags.fix, "Put back, in NEW, each anchor and harbour that slid");
    command.add_option("--format", flags.format, "How to print the changes")
        ->check(CLI::IsMember({"text", "json", "markdown"}))
        ->capture_default_str();
    addPath(command, "--svg", flags.svg, "Also draw the changes into this file")
        ->type_name("FILE")
        ->check(notEmpty);
    addForce(command, flags.force);
    command
        .add_option("--fail-on", flags.failOn,
                    "Exit with 1 on a loss that a game or a save may depend on (break), also on an anchor or "
                    "harbour that slid (slide), or on any change")
        ->check(CLI::IsMember({"break", "slide", "change"}));
    addJobs(command, flags.jobs);
}

void addFormatFlags(CLI::App& command, ImportOptions& options) {
    const auto add = [&](const char* flag, auto& value, const char* type, const char* help) {
        return command.add_option(flag, value, help)->type_name(type)->allow_extra_args(false);
    };
    const CLI::Validator isPair(
        [](const std::string& text) {
            return text.find('=', 1) == std::string::npos ? "it must be KEY=VALUE" : "";
        },
        "");
    add("--where", options.where, "KEY=VALUE", "GeoJSON: take the features with this property")
        ->check(isPair);
    add("--crop", options.crop, "W,S,E,N", "GeoJSON: take what lies in this box, in the file's coordinates")
        ->delimiter(',')
        ->type_size(4)
        ->expected(1)
        ->check(numberFrom(-1e9));
    add("--crs", options.crs, "CODE", "GeoJSON: its system, such as EPSG:3395, or none for plain metres");
    add("--layer", options.layers, "NAME", "Tiled: trace this tile layer, or read this hidden object layer");
    add("--water", options.water, "TILES",
        "Tiled: the tiles that are water, such as 1,5-8 or a class or terrain")
        ->delimiter(',');
    command.add_flag("--smooth", options.smooth, "Tiled: round off the steps of traced tiles");
    command.add_option("--land", options.land, "PNG: which pixels are land")
        ->check(CLI::IsMember({"light", "dark", "opaque"}));
}

void addImport(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "import", "Make a map from GeoJSON, a Tiled map, an SVG or a PNG mask", importMap, exit);
    addExamples(command, {"aegean.geojson -o LandPolygons.json --scale 50 --simplify 2",
                          "sea.tmx -o LandPolygons.json --scale 4 --water 0,5-8",
                          "sea.svg -o LandPolygons.json --update"});
    addPath(command, "FILE", flags.file, "GeoJSON, TMX, Tiled's JSON, SVG or PNG")
        ->required()
        ->type_name("FILE");
    addPath(command, "-o,--output", flags.map, "The map to write")
        ->required()
        ->type_name("FILE")
        ->check(notEmpty);
    command.add_option("--scale", flags.scale, "1:N, from real metres or from pixels (default: 1)")
        ->type_name("N")
        ->check(numberFrom(1e-6));
    command
        .add_option("--simplify", flags.simplify,
                    "Drop vertices that move the shore less than this, on the map")
        ->type_name("METRES")
        ->check(numberFrom(0));
    command.add_flag("--update", flags.update,
                     "Bring new outlines into the map, and keep what was added to it");
    addFormatFlags(command, flags.formats);
    addJobs(command, flags.jobs);
    addForce(command, flags.force);
}

void addExplain(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(
        app, "explain", "Show what a diagnostic means, with a wrong and a right map", explain, exit);
    addExamples(command, {"anchor-edge"});
    command.add_option("CODE", flags.code, "Such as anchor-edge; with none, all are listed");
}

void addSchema(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("schema", "Print the JSON Schema of map files");
    command.callback([] { printResult(schemaText()); });
    addExamples(command, {"> land-polygons.schema.json"});
}

/// The flags of a command, each with the words of its `{a,b}`, if it has a set of them.
FlagWords wordsOf(const CLI::App& command) {
    FlagWords words;
    for (const CLI::Option* option : command.get_options()) {
        const std::string type = option->get_type_name();
        const std::size_t brace = type.find('{');
        const auto choices = brace == std::string::npos
                                 ? std::vector<std::string>()
                                 : CLI::detail::split(type.substr(brace + 1, type.size() - brace - 2), ',');
        for (const std::string& name : option->get_lnames()) words["--" + name] = choices;
    }
    return words;
}

Vocabulary vocabularyOf(const CLI::App& app) {
    Vocabulary vocabulary{{"", wordsOf(app)}};
    for (const CLI::App* command : app.get_subcommands({}))
        vocabulary[command->get_name()] = wordsOf(*command);
    return vocabulary;
}

Exit run(int argc, char** argv) {
    CLI::App app(
        "Bakes islands, drawn as polygons, into meshes, collision and harbours for games set at sea.",
        "landbake");
    app.set_version_flag("--version", "landbake " LANDBAKE_VERSION);
    app.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for a flag.
    app.allow_windows_style_options(false);
    Exit exit = Exit::Done;
    addValidate(app, exit);
    addFormat(app, exit);
    addEdit(app, exit);
    addWalkthrough(app, exit);
    addBake(app, exit);
    addExport(app, exit);
    addInspect(app, exit);
    addQuery(app, exit);
    addSail(app, exit);
    addUpgrade(app, exit);
    addPreview(app, exit);
    addImport(app, exit);
    addDiff(app, exit);
    addExplain(app, exit);
    addSchema(app);
    // Set earlier, this would be every command's footer too.
    app.footer(
        "`landbake COMMAND --help` gives its flags, and examples.\n"
        "Exit status: 0 when done, 1 when the input is at fault, 2 when the call or the machine is.");
    if (argc > 1 && argv[1] == completionCommand) return complete(vocabularyOf(app), {argv + 2, argv + argc});
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::ostringstream helpOrVersion;
        const int status = app.exit(error, helpOrVersion);
        printResult(helpOrVersion.str());
        return status == 0 ? Exit::Done : Exit::BadCall;
    }
    if (!app.get_subcommands().empty()) return exit;
    printAside(app.help());
    return Exit::BadCall;
}

}  // namespace
}  // namespace baker::cli

int main(int argc, char** argv) {
    using baker::cli::printError;
    baker::cli::setLastResorts();
    baker::cli::handleSignals();
    try {
        baker::cli::setUpStreams();
        const std::span<char*> arguments = baker::cli::argumentsOf(argc, argv);
        return static_cast<int>(baker::cli::run(static_cast<int>(arguments.size()), arguments.data()));
    } catch (const baker::cli::ClosedPipe&) {
        return static_cast<int>(baker::cli::Exit::BadCall);
    } catch (const std::bad_alloc&) {
        baker::cli::endForWantOfMemory();
    } catch (const baker::InputError& error) {
        printError(error.what());
        return static_cast<int>(baker::cli::Exit::BadInput);
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return static_cast<int>(baker::cli::Exit::BadCall);
}
