#include "inspect/report/annotations.hpp"

#include <fmt/format.h>

#include <filesystem>

#include <landbake/api.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "inspect/report/explain.hpp"
#include "inspect/report/json.hpp"

namespace baker {
namespace {

/// The services match a path as text, so `./a.json` must become `a.json`.
std::string fileNameOf(const Diagnostic& diagnostic) {
    return pathOf(diagnostic.file).lexically_normal().generic_string();
}

std::size_t endColumnOf(const Place& place) {
    return place.column + static_cast<std::size_t>(std::ranges::count_if(place.token, startsCharacter));
}

std::string githubCommand(const Diagnostic& diagnostic) {
    std::string message = printable(diagnostic.message);
    if (const auto& note = diagnostic.note)
        message += fmt::format("\nline {}: {}", note->place.line, printable(note->message));
    message += "\nhint: " + printable(diagnostic.hint);
    return fmt::format("::{} file={},line={},col={},endColumn={},title={}::{}\n",
                       nameOf(diagnostic.code.severity),
                       escaped(fileNameOf(diagnostic),
                               {{"%", "%25"}, {"\r", "%0D"}, {"\n", "%0A"}, {":", "%3A"}, {",", "%2C"}}),
                       diagnostic.place.line, diagnostic.place.column, endColumnOf(diagnostic.place),
                       diagnostic.code.name, escaped(message, {{"%", "%25"}, {"\n", "%0A"}}));
}

std::string uriOf(const std::string& path) {
    return (path.starts_with('/') ? "file://" : "") + percentEncoded(path);
}

/// In a SARIF message, {0} is a placeholder and [text](target) a link (sections 3.11.5 and 3.11.6).
/// Only a square bracket has an escape.
OrderedJson sarifMessage(std::string_view text) {
    return {{"text", escaped(text, {{"{", "{{"}, {"}", "}}"}, {"](", "\\]("}})}};
}

OrderedJson sarifLocation(const Diagnostic& diagnostic, const Place& place) {
    return {
        {"physicalLocation",
         {{"artifactLocation", {{"uri", uriOf(fileNameOf(diagnostic))}}},
          {"region",
           {{"startLine", place.line}, {"startColumn", place.column}, {"endColumn", endColumnOf(place)}}}}}};
}

OrderedJson sarifResult(const Diagnostic& diagnostic) {
    OrderedJson result = {
        {"ruleId", diagnostic.code.name},
        {"level", nameOf(diagnostic.code.severity)},
        {"message", sarifMessage(printable(diagnostic.message) + "\nhint: " + printable(diagnostic.hint))},
        {"locations", OrderedJson::array({sarifLocation(diagnostic, diagnostic.place)})}};
    if (diagnostic.note) {
        OrderedJson related = sarifLocation(diagnostic, diagnostic.note->place);
        related["message"] = sarifMessage(printable(diagnostic.note->message));
        result["relatedLocations"] = OrderedJson::array({related});
    }
    return result;
}

OrderedJson sarifRule(const CodeGuide& guide) {
    return {{"id", guide.code.name},
            {"shortDescription", sarifMessage(guide.summary())},
            {"fullDescription", sarifMessage(escaped(guide.meaning, {{"\n", " "}}))},
            {"help", sarifMessage(guideAsText(guide))},
            {"defaultConfiguration", {{"level", nameOf(guide.code.severity)}}}};
}

}  // namespace

std::string diagnosticsAsGithub(const Diagnostics& diagnostics) {
    std::string commands;
    for (const Diagnostic& diagnostic : diagnostics) commands += githubCommand(diagnostic);
    return commands;
}

std::string diagnosticsAsSarif(const Diagnostics& diagnostics) {
    OrderedJson rules = OrderedJson::array();
    for (const CodeGuide& guide : codeGuides()) rules.push_back(sarifRule(guide));
    OrderedJson results = OrderedJson::array();
    for (const Diagnostic& diagnostic : diagnostics) results.push_back(sarifResult(diagnostic));
    const OrderedJson run = {
        {"tool", {{"driver", {{"name", "landbake"}, {"version", LANDBAKE_VERSION}, {"rules", rules}}}}},
        {"columnKind", "unicodeCodePoints"},
        {"results", results}};
    return printed({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", OrderedJson::array({run})}},
                   2);
}

}  // namespace baker
