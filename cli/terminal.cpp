#include "terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "model/wording.hpp"
#include "pipeline/files.hpp"

namespace baker::cli {
namespace {

constexpr std::string_view clearLine = "\r\x1b[K";

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool write(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

}  // namespace

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0 && environment("TERM") != "dumb"; }

bool wantsColor(std::FILE* stream) { return isTerminal(stream) && environment("NO_COLOR").empty(); }

void printResult(std::string_view text) {
    if (!write(stdout, text))
        throw CallError("cannot write to standard output: " + std::generic_category().message(errno));
}

void printAside(std::string_view text) { write(stderr, text); }

void printError(std::string_view message) {
    printAside(fmt::format("landbake: error: {}\n", printable(message)));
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
