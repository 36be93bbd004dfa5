// What the commands' definitions share. CLI11 is slow to compile, so only this folder includes it, as one
// unit.
#pragma once

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "base/files.hpp"
#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "commands.hpp"

namespace baker::cli {

inline const CLI::Validator notEmpty(
    [](const std::string& text) { return text.empty() ? "the path is empty" : ""; }, "");

/// CLI11's own range lets "nan" through.
inline CLI::Validator numberFrom(double least) {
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

inline CLI::Option* addPath(CLI::App& command, const char* name, std::filesystem::path& path,
                            const char* about) {
    return command.add_option_function<std::string>(
        name, [&path](const std::string& text) { path = pathOf(text); }, about);
}

inline CLI::Option* addPath(CLI::App& command, const char* name, std::vector<std::filesystem::path>& paths,
                            const char* about) {
    const auto take = [&paths](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) paths.push_back(pathOf(text));
    };
    return command.add_option_function<std::vector<std::string>>(name, take, about);
}

inline void addJobs(CLI::App& command, int& jobs) {
    command.add_option("-j,--jobs", jobs, "The most threads to use (default: one for each core)")
        ->check(CLI::Range(1, 4096));
}

inline void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replace files that may be your own work, but never an input");
}

/// Adds a command that runs on flags of its own, and leaves its status in `exit`.
template <class Flags>
std::pair<CLI::App&, Flags&> addCommand(CLI::App& app, const char* name, const char* about,
                                        Exit (*run)(const Flags&), Exit& exit) {
    const auto flags = std::make_shared<Flags>();
    return {*app.add_subcommand(name, about)->callback([flags, run, &exit] { exit = run(*flags); }), *flags};
}

inline void addExamples(CLI::App& command, std::initializer_list<std::string_view> calls) {
    std::string footer = command.get_footer() + "Examples:";
    for (const std::string_view call : calls)
        footer += fmt::format("\n  landbake {} {}", command.get_name(), call);
    command.footer(footer);
}

/// Those that work on a project's maps.
void addMapCommands(CLI::App& app, Exit& exit);
/// Those that work only on the files that they are given.
void addFileCommands(CLI::App& app, Exit& exit);

}  // namespace baker::cli
