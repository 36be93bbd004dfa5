#include "inspect/query/query.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <iostream>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "build/land_file.hpp"
#include "commands.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

/// Stops one byte past the limit on a question. Returns false at the end of the input.
bool readQuestion(std::string& line) {
    line.clear();
    while (line.size() <= mostQuestionBytes) {
        const int byte = std::cin.rdbuf()->sbumpc();
        if (byte == '\n') return true;
        if (byte == EOF) return !line.empty();
        line += static_cast<char>(byte);
    }
    return true;
}

/// Throws for a line that seems to have no end.
void skipRestOfLine(std::size_t number) {
    for (std::size_t bytes = mostQuestionBytes; bytes <= limit::fileBytes; ++bytes) {
        if (const int byte = std::cin.rdbuf()->sbumpc(); byte == '\n' || byte == EOF) return;
    }
    throw InputError(fmt::format("line {} has no end within the limit of {} MiB, so no more is read", number,
                                 limit::fileBytes >> 20U));
}

Exit answerEachLine(const landbake::World& world) {
    if (isTerminal(stdin))
        printAside(
            "landbake: reading one JSON question a line; `landbake query --help` shows the other form\n");
    Exit exit = Exit::Done;
    landbake::Scratch scratch;
    std::size_t number = 0;
    for (std::string line; readQuestion(line);) {
        ++number;
        const bool isCut = line.size() > mostQuestionBytes;
        if (!isCut && line.find_first_not_of(" \t\r") == std::string::npos) continue;
        try {
            printResult(answerLine(world, scratch, line));
        } catch (const BadQuestion& fault) {
            printResult(errorLine(number, fault));
            exit = Exit::BadInput;
        }
        if (isCut) skipRestOfLine(number);
    }
    if (std::ferror(stdin) != 0) throw CallError("cannot read standard input");
    return exit;
}

}  // namespace

Exit query(const QueryFlags& flags) {
    const LandFile file = openLandFile(flags.file);
    if (flags.words.empty()) return answerEachLine(file.world());
    printResult(answerWords(file.world(), flags.words));
    return Exit::Done;
}

}  // namespace baker::cli
