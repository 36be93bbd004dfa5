#include "inspect/report/changes.hpp"

#include <fmt/color.h>

#include "base/wording.hpp"
#include "inspect/report/json.hpp"

namespace baker {
namespace {

/// GitHub refuses a comment of over 65,536 characters.
constexpr std::size_t markdownItemsPerSection = 100;

enum class Weight { Break, Slide, Plain };

Weight weightOf(const Change& change) {
    return change.kind.isBreak ? Weight::Break : change.fix.empty() ? Weight::Plain : Weight::Slide;
}

std::string memberOf(const Edit& edit) { return fmt::format("\"{}\": {}", edit.key(), edit.value); }

OrderedJson toJson(const Change& change) {
    OrderedJson fix = OrderedJson::array();
    for (const Edit& edit : change.fix) {
        const bool isWhole = edit.value == std::floor(edit.value);
        fix.push_back({{"pointer", edit.pointer},
                       {"value", isWhole ? OrderedJson(static_cast<std::int64_t>(edit.value))
                                         : OrderedJson(edit.value)}});
    }
    return {{"kind", change.kind.name},
            {"island", change.island.empty() ? OrderedJson() : OrderedJson(change.island)},
            {"message", change.message},
            {"break", change.kind.isBreak},
            {"fix", fix}};
}

/// So that it starts no markup, HTML, web link, mention or emoji.
std::string markdownText(std::string_view text) {
    constexpr std::string_view active = "\\`*_[]<>&|~$#!@:";
    const std::string plain = printable(text);
    const auto isWordAt = [&](std::size_t i) {
        return i < plain.size() && std::isalnum(static_cast<unsigned char>(plain[i])) != 0;
    };
    std::string safe;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const char letter = plain[i];
        const bool isInert =
            (letter == '_' && isWordAt(i - 1) && isWordAt(i + 1)) || (letter == ':' && plain[i + 1] == ' ');
        const bool startsLink = letter == '.' && safe.ends_with("www");
        if (startsLink || (active.find(letter) != std::string_view::npos && !isInert)) safe += '\\';
        safe += letter;
        // GitHub finds mentions and issue numbers after it has undone escapes. A word joiner hides them.
        if (letter == '@' || letter == '#') safe += "&#8288;";
    }
    return safe;
}

std::string markdownItem(const Change& change) {
    // The kind leads, so that an id such as "1." cannot open a list.
    std::string item = fmt::format("- `{}` {}\n", change.kind.name, markdownText(change.message));
    for (const Edit& edit : change.fix) {
        item += fmt::format(
            "  - {}: write `{}`\n",
            edit.place ? fmt::format("line {}", edit.place->line) : "at " + markdownText(edit.pointer),
            memberOf(edit));
    }
    return item;
}

std::string markdownSection(const Changes& changes, Weight weight, std::string_view title) {
    std::string items;
    std::size_t count = 0;
    for (const Change& change : changes) {
        if (weightOf(change) == weight && ++count <= markdownItemsPerSection) items += markdownItem(change);
    }
    if (count > markdownItemsPerSection)
        items += fmt::format("- and {} more\n", grouped(count - markdownItemsPerSection));
    return count == 0 ? "" : fmt::format("\n#### {}\n\n{}", title, items);
}

}  // namespace

std::string changesAsText(const Changes& changes, const std::string& file, bool inColor) {
    std::string text;
    for (const Change& change : changes) {
        const Weight weight = weightOf(change);
        const fmt::text_style style =
            !inColor ? fmt::text_style()
            : weight == Weight::Plain
                ? fmt::emphasis::bold
                : fmt::emphasis::bold | fmt::fg(weight == Weight::Break ? fmt::terminal_color::red
                                                                        : fmt::terminal_color::yellow);
        text += fmt::format(style, "{}:", change.kind.name) + " " + printable(change.message) + "\n";
        for (const Edit& edit : change.fix) {
            const std::string where =
                edit.place ? fmt::format("{}:{}:{}", printable(file), edit.place->line, edit.place->column)
                           : edit.pointer;
            text += fmt::format("   fix: {}: write {}\n", where, memberOf(edit));
        }
    }
    return text;
}

std::string changesAsJson(const Changes& changes) {
    OrderedJson document = {{"changes", OrderedJson::array()}};
    for (const Change& change : changes) document["changes"].push_back(toJson(change));
    return printed(document, 2);
}

std::string changesAsMarkdown(const Changes& changes, const std::string& file) {
    return fmt::format("### {}: {}\n", markdownText(file), tally(changes)) +
           markdownSection(changes, Weight::Break, "Breaks") +
           markdownSection(changes, Weight::Slide, "Slid, because edges were renumbered") +
           markdownSection(changes, Weight::Plain, "Changes");
}

std::string tally(const Changes& changes) {
    if (changes.empty()) return "no changes";
    const auto breaks = static_cast<std::size_t>(std::ranges::count(changes, Weight::Break, weightOf));
    const auto slides = static_cast<std::size_t>(std::ranges::count(changes, Weight::Slide, weightOf));
    return counted(changes.size(), "change") + (breaks == 0 ? "" : ", " + counted(breaks, "break")) +
           (slides == 0 ? "" : ", " + counted(slides, "slide"));
}

}  // namespace baker
