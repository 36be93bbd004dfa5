#include "report/query.hpp"

#include <iostream>

#include "commands.hpp"
#include "open_world.hpp"
#include "pipeline/files.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

Exit answerEachLine(const landbake::World& world) {
    if (isTerminal(stdin))
        printAside(
            "landbake: reading one JSON question a line; `landbake query --help` shows the other form\n");
    Exit exit = Exit::Done;
    landbake::Scratch scratch;
    std::size_t number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        try {
            printResult(answerLine(world, scratch, line));
        } catch (const BadQuestion& fault) {
            printResult(errorLine(number, fault));
            exit = Exit::BadInput;
        }
    }
    if (std::cin.bad() || std::ferror(stdin) != 0) throw CallError("cannot read standard input");
    return exit;
}

}  // namespace

Exit query(const QueryFlags& flags) {
    const landbake::World world = openWorld(flags.file);
    if (flags.words.empty()) return answerEachLine(world);
    printResult(answerWords(world, flags.words));
    return Exit::Done;
}

}  // namespace baker::cli
