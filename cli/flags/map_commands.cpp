#include "build/project/export_flags.hpp"
#include "flags/options.hpp"
#include "from_project.hpp"

namespace baker::cli {
namespace {

GivenFlags flagsGivenTo(const CLI::App& command) {
    GivenFlags given;
    for (const CLI::Option* option : command.parse_order()) given.insert(option->get_name());
    return given;
}

/// Adds a command whose flags are filled in from the project before it runs.
template <class Flags>
std::pair<CLI::App&, Flags&> addMapCommand(CLI::App& app, const char* name, const char* about,
                                           Exit (*run)(const Flags&), Exit& exit) {
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand(name, about);
    command.callback([flags, run, &command, &exit] {
        exit = fillInOrReport(*flags, flagsGivenTo(command)) ? run(*flags) : Exit::BadInput;
    });
    return {command, *flags};
}

/// It has no variable: `fillIn` asks whether it was given.
void addProjectFlag(CLI::App& command, const char* name, const char* about) {
    command.add_flag(name)->description(about)->group("With landbake.json")->disable_flag_override();
}

void addTrust(CLI::App& command) {
    addProjectFlag(command, "--trust",
                   "Let landbake.json name places outside its repository, and share its cache");
}

void addMaps(CLI::App& command, std::vector<std::filesystem::path>& maps) {
    addPath(command, "MAP", maps, "Map files, or folders of them (default: those of landbake.json)")
        ->type_name("FILE");
}

void addStageFlags(CLI::App& command, BuildFlags& flags) {
    addJobs(command, flags.jobs);
    addPath(command, "--cache", flags.cache.folder, "Keep results in this folder, and redo only what changed")
        ->type_name("DIR")
        ->check(notEmpty);
    command
        .add_option("--cache-size", flags.cache.megabytes, "The most that the cache may hold (default: 1000)")
        ->type_name("MB")
        ->check(CLI::Range(1, 100'000'000));
    addPath(command, "--allow-read", flags.readableFolders,
            "Also read models and images in this folder, outside the map's project")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->check(notEmpty);
    addTrust(command);
    addProjectFlag(command, "--no-cache", "Use no cache");
}

void addBuildFlags(CLI::App& command, BuildFlags& flags) {
    command.add_flag("--strict", flags.strict, "Fail on warnings too");
    addStageFlags(command, flags);
    addProjectFlag(command, "--no-strict", "Let warnings pass");
}

void addWorldFlags(CLI::App& command, bool& isWorld) {
    command.add_flag("--world", isWorld, "Check the maps as one world, which their portals join");
    addProjectFlag(command, "--no-world", "Check each map alone");
}

void addMapFlags(CLI::App& command, MapFlags& flags) {
    addMaps(command, flags.maps);
    addWorldFlags(command, flags.isWorld);
    addBuildFlags(command, flags);
}

void addCheck(CLI::App& command, bool& check) {
    command.add_flag("--check", check, "Write nothing; say what is stale, and fail if anything is");
}

void addBakeFlags(CLI::App& command, BakeFlags& flags) {
    addPath(command, "-o,--output", flags.folder, "The folder to write into (default: that of landbake.json)")
        ->type_name("DIR")
        ->check(notEmpty);
    addCheck(command, flags.check);
    addForce(command, flags.force);
    addMapFlags(command, flags);
}

template <class Value>
void addExportFlag(CLI::App& command, const ExportFlag& flag, Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        command.add_flag(flag.name, value, flag.about);
    } else {
        CLI::Option* option = command.add_option(flag.name, value, flag.about);
        if (flag.hasDefault) option->capture_default_str();
        if constexpr (std::is_same_v<Value, std::string>) {
            option->check(CLI::IsMember(flag.words));
        } else {
            option->type_name(flag.unit);
            if (std::is_floating_point_v<Value>) option->check(numberFrom(flag.least));
            if (flag.most)
                option->check(CLI::Range(static_cast<Value>(flag.least), static_cast<Value>(*flag.most)));
        }
    }
}

void addInit(CLI::App& app, Exit& exit) {
    auto [command, flags] = addCommand(app, "init", "Start a project, with a small map", init, exit);
    addExamples(command, {"my-sea", "."});
    addPath(command, "DIR", flags.folder, "The project's folder, which may hold other files")
        ->required()
        ->type_name("DIR")
        ->check(notEmpty);
}

void addBuild(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addMapCommand(app, "build", "Make every output that landbake.json names", writeOutputs, exit);
    addExamples(command, {"--jobs 4", "--check --format github"});
    addCheck(command, flags.check);
    addForce(command, flags.force);
    command.add_option("--format", flags.format, "How to print the diagnostics")
        ->check(CLI::IsMember({"text", "github"}))
        ->capture_default_str();
    addWorldFlags(command, flags.isWorld);
    addBuildFlags(command, flags);
}

void addValidate(CLI::App& app, Exit& exit) {
    auto [command, flags] = addMapCommand(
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
        addMapCommand(app, "fmt", "Format maps in place, in a layout that merges well", formatMaps, exit);
    addExamples(command, {"LandPolygons.json", "maps/*.json --check"});
    addMaps(command, flags.maps);
    command.add_flag("--check", flags.check, "Write nothing; fail if a map would change");
    command.add_flag("--positions", flags.positions,
                     "Also place harbours and anchors by position, which survives a merge");
    addTrust(command);
}

void addEdit(CLI::App& app, Exit& exit) {
    auto [command, flags] = addMapCommand(app, "edit", "Draw a map in the browser", edit, exit);
    addExamples(command, {"LandPolygons.json", "maps/*.json --world --no-open"});
    addMaps(command, flags.maps);
    addWorldFlags(command, flags.isWorld);
    addStageFlags(command, flags);
    command.add_flag("--no-open", flags.noOpen, "Only print the address");
    command.add_option("--port", flags.port, "Serve on this port of 127.0.0.1")
        ->type_name("N")
        ->transform(wholeNumberIn(1, 65535));
}

void addWalkthrough(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addMapCommand(app, "walkthrough", "Print a way to play a world, from its start to all that it offers",
                      walkthrough, exit);
    addExamples(command, {"maps/*.json", "maps/*.json --format json > walkthrough.json"});
    addMaps(command, flags.maps);
    addBuildFlags(command, flags);
    command.add_option("--format", flags.format, "How to print the steps")
        ->check(CLI::IsMember({"text", "json"}))
        ->capture_default_str();
}

void addBake(CLI::App& app, Exit& exit) {
    auto [command, flags] = addMapCommand(
        app, "bake", "Write a .land, a .glb, an .svg minimap and a manifest for each map", bake, exit);
    addExamples(command, {"LandPolygons.json -o out", "maps/*.json -o out --check"});
    addBakeFlags(command, flags);
}

void addExport(CLI::App& app, Exit& exit) {
    auto [command, flags] = addMapCommand(
        app, "export", "Write scenes for an engine, with the .land and a manifest, for each map", exportMaps,
        exit);
    addExamples(command, {"maps/*.json -o Assets/Land --engine unity --format fbx",
                          "LandPolygons.json -o public --engine web --instancing --shore-map 2048"});
    addBakeFlags(command, flags);
    for (const ExportFlag& flag : exportFlags()) {
        std::visit([&flag, &sub = command,
                    &options = flags](auto member) { addExportFlag(sub, flag, options.*member); },
                   flag.member);
    }
}

void addPreview(CLI::App& app, Exit& exit) {
    auto [command, flags] = addMapCommand(
        app, "preview", "Write a page that shows a map as a chart and in 3D, with its faults", preview, exit);
    addExamples(command, {"LandPolygons.json -o preview.html --watch",
                          "LandPolygons.json -o preview.html --route -900,-400 city_007 --track ship.csv"});
    addPath(command, "MAP", flags.map, "A map file (default: the first of landbake.json)")->type_name("FILE");
    addPath(command, "-o,--output", flags.page, "The HTML file to write")
        ->required()
        ->type_name("FILE")
        ->check(notEmpty);
    command.add_flag("--watch", flags.watch, "Write the page again on each save; an open page follows");
    command
        .add_option("--route", flags.routes, "Draw a route, or what blocks it; each end is x,z or a city id")
        ->type_name("FROM TO")
        ->allow_extra_args(false);
    addPath(command, "--with", flags.world, "Check the map as one world with these maps")->type_name("FILE");
    addPath(command, "--track", flags.track,
            "Draw a CSV log of x and z; with time and ship columns too, play it")
        ->type_name("FILE");
    addForce(command, flags.force);
    addBuildFlags(command, flags);
    addProjectFlag(command, "--no-world", "Check the map alone");
}

}  // namespace

void addMapCommands(CLI::App& app, Exit& exit) {
    addInit(app, exit);
    addEdit(app, exit);
    addBuild(app, exit);
    addValidate(app, exit);
    addFormat(app, exit);
    addWalkthrough(app, exit);
    addBake(app, exit);
    addExport(app, exit);
    addPreview(app, exit);
}

}  // namespace baker::cli
