#include "build/project/project_schema.hpp"
#include "flags/options.hpp"
#include "inspect/query/query.hpp"
#include "source/reader/schema.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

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
    command.add_option("--minutes", flags.minutes, "How long the ships sail, from 0.1 to 1440")
        ->type_name("N")
        ->check(numberFrom(0.1))
        ->check(CLI::Range(0.1, 1440.0).description(""))
        ->capture_default_str();
    command.add_option("--seed", flags.seed, "Chooses where the ships start and go")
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

void addDiff(CLI::App& app, Exit& exit) {
    auto [command, flags] =
        addCommand(app, "diff", "Say what changed between two maps, or two .land files", diff, exit);
    addExamples(command, {"<(git show HEAD:LandPolygons.json) LandPolygons.json",
                          "old.land new.land --format markdown --svg changes.svg --fail-on break"});
    addPath(command, "OLD", flags.before,
            "The earlier map or .land file; an empty file means that all is new")
        ->required()
        ->type_name("FILE");
    addPath(command, "NEW", flags.after, "The later map or .land file")->required()->type_name("FILE");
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
    const CLI::Option* project =
        command.add_flag("--project")->description("Print the schema of landbake.json instead");
    command.callback([project] { printResult(project->count() > 0 ? projectSchemaText() : schemaText()); });
    addExamples(command, {"> land-polygons.schema.json", "--project > landbake.schema.json"});
}

}  // namespace

void addFileCommands(CLI::App& app, Exit& exit) {
    addInspect(app, exit);
    addQuery(app, exit);
    addSail(app, exit);
    addUpgrade(app, exit);
    addImport(app, exit);
    addDiff(app, exit);
    addExplain(app, exit);
    addSchema(app);
}

}  // namespace baker::cli
