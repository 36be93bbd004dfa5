#include "flags/command_line.hpp"

#include <sstream>

#include <landbake/api.h>

#include "complete.hpp"
#include "flags/options.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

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

}  // namespace

Exit runCommandLine(int argc, char** argv) {
    CLI::App app(
        "Bakes islands, drawn as polygons, into meshes, collision and harbours for games set at sea.",
        "landbake");
    app.set_version_flag("--version", "landbake " LANDBAKE_VERSION);
    app.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for a flag.
    app.allow_windows_style_options(false);
    Exit exit = Exit::Done;
    addMapCommands(app, exit);
    addFileCommands(app, exit);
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

}  // namespace baker::cli
