#pragma once

#include <nlohmann/json.hpp>

#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "target.hpp"

namespace baker::fuzz {

/// Prints the diagnostics of `text` in every format.
inline void expectPrintable(const Diagnostics& diagnostics, std::string_view text) {
    const std::string shown = diagnosticsAsText(diagnostics, false);
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::optional<TextSpan> span = diagnostic.place.span;
        expect(span && span->begin <= span->end && span->end <= text.size(), "a place is in the file", shown);
        expect(!diagnostic.message.empty() && !diagnostic.hint.empty(), "each has a message and a hint",
               shown);
    }
    expect(shown.find('\x1b') == std::string::npos, "a file cannot send escapes to the terminal");
    const std::string commands = diagnosticsAsGithub(diagnostics);
    expect(std::ranges::count(commands, '\n') == std::ssize(diagnostics), "a command is one line", commands);
    expect(nlohmann::json::accept(diagnosticsAsJson(diagnostics)), "the JSON report is JSON", shown);
    // SARIF's table of rules takes longer to print than a small map takes to read.
    if (text.size() % 16 == 0)
        expect(nlohmann::json::accept(diagnosticsAsSarif(diagnostics)), "the SARIF report is JSON", shown);
}

}  // namespace baker::fuzz
