#include "terminal.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "process_calls.hpp"

namespace baker::cli {
namespace {

constexpr std::string_view clearLine = "\r\x1b[K";

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

bool isTerminal(std::FILE* stream) { return isConsole(stream) && environment("TERM") != "dumb"; }

bool wantsColor(std::FILE* stream) { return isTerminal(stream) && environment("NO_COLOR").empty(); }

void printResult(std::string_view text) {
    const int error = writeText(stdout, text);
    if (error == EPIPE) throw ClosedPipe();
    if (error != 0)
        throw CallError("cannot write to standard output: " + std::generic_category().message(error));
}

void printAside(std::string_view text) { writeText(stderr, text); }

void printError(std::string_view message) {
    printAside(fmt::format("landbake: error: {}\n", printable(message)));
}

void printWaiting(const std::filesystem::path& folder) {
    printAside(
        fmt::format("landbake: waiting for another call to finish with {}\n", printable(folder.string())));
}

ProgressBar::ProgressBar(std::string_view label)
    : label_(shortened(printable(label))), isVisible_(isTerminal(stderr)) {
    show(0);
}

ProgressBar::~ProgressBar() {
    if (isVisible_) printAside(clearLine);
}

void ProgressBar::show(double share) {
    const auto percent = static_cast<int>(100 * share);
    if (!isVisible_ || percent == percent_) return;
    percent_ = percent;
    printAside(fmt::format("{}[{:<20}] {:>3}% {}", clearLine,
                           std::string(static_cast<std::size_t>(percent / 5), '#'), percent, label_));
}

}  // namespace baker::cli
