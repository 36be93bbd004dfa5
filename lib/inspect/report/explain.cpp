#include "inspect/report/explain.hpp"

#include <fmt/format.h>

#include <regex>

#include "base/wording.hpp"

namespace baker {
namespace {

constexpr std::string_view codesPage =
#include "codes.md.inc"
    ;

/// From after the first `opener` up to the next `closer`, or the end. Empty when there is no opener.
std::string_view between(std::string_view text, std::string_view opener, std::string_view closer) {
    const std::size_t begin = text.find(opener);
    if (begin == std::string_view::npos) return {};
    text.remove_prefix(begin + opener.size());
    return text.substr(0, text.find(closer));
}

std::vector<CodeGuide> readGuides() {
    constexpr std::string_view heading = "\n### ";
    const std::regex link(R"(\[([^\]]+)\]\([^)]+\))");
    const std::size_t warnings = codesPage.find("\n## Warnings");
    std::vector<CodeGuide> guides;
    for (std::size_t at = codesPage.find(heading); at != std::string_view::npos;
         at = codesPage.find(heading, at + 1)) {
        const std::string_view section = between(codesPage.substr(at), heading, "\n\n#");
        guides.push_back(
            {{section.substr(0, section.find('\n')), at < warnings ? Severity::Error : Severity::Warning},
             std::regex_replace(std::string(between(section, "\n\n", "\n\n")), link, "$1"),
             std::string(between(section, "Wrong:\n\n```jsonc\n", "\n```")),
             std::string(between(section, "Right:\n\n```jsonc\n", "\n```"))});
    }
    return guides;
}

}  // namespace

std::string CodeGuide::summary() const {
    const std::string line = escaped(meaning, {{"\n", " "}});
    return line.substr(0, std::min(line.find(". "), line.size() - 1) + 1);
}

const std::vector<CodeGuide>& codeGuides() {
    static const std::vector<CodeGuide> guides = readGuides();
    return guides;
}

std::string guideAsText(const CodeGuide& guide) {
    const auto indented = [](const std::string& map) { return escaped("\n" + map, {{"\n", "\n    "}}); };
    std::string text =
        fmt::format("{}[{}]\n\n{}\n", nameOf(guide.code.severity), guide.code.name, guide.meaning);
    if (!guide.wrong.empty())
        text += fmt::format("\nWrong:\n{}\n\nRight:\n{}\n", indented(guide.wrong), indented(guide.right));
    if (guide.code.severity == Severity::Warning)
        text += fmt::format("\nWhere it is meant, give the island or feature \"allow\": [\"{}\"].\n",
                            guide.code.name);
    return text;
}

std::string codeList() {
    std::string text;
    for (const CodeGuide& guide : codeGuides())
        text += fmt::format("{:<8}{:<20}{}\n", nameOf(guide.code.severity), guide.code.name, guide.summary());
    return text;
}

}  // namespace baker
