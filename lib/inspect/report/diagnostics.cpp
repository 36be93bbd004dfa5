#include "inspect/report/diagnostics.hpp"

#include <fmt/color.h>
#include <utf8proc.h>

#include <algorithm>

#include "base/wording.hpp"
#include "inspect/report/json.hpp"
#include "source/edit/fixes.hpp"

namespace baker {
namespace {

struct Shown {
    std::string text;
    std::size_t width = 0;  ///< In terminal cells: a Chinese character takes two.
};

/// Part of a line of the file, with tabs as spaces and bytes that are not UTF-8 as U+FFFD.
Shown show(std::string source) {
    std::ranges::replace(source, '\t', ' ');
    const std::string safe = printable(source);
    Shown shown;
    for (std::string_view rest = safe; !rest.empty();) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate(
            reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &character);
        const std::size_t taken = bytes > 0 ? static_cast<std::size_t>(bytes) : 1;
        shown.text += bytes > 0 ? rest.substr(0, taken) : "\uFFFD";
        shown.width += bytes > 0 ? static_cast<std::size_t>(utf8proc_charwidth(character)) : 1;
        rest.remove_prefix(taken);
    }
    return shown;
}

class TextWriter {
public:
    explicit TextWriter(bool inColor) : inColor_(inColor) {}

    std::string write(const Diagnostic& diagnostic) const {
        const auto color = diagnostic.code.severity == Severity::Error ? fmt::terminal_color::red
                                                                       : fmt::terminal_color::yellow;
        const std::string label =
            fmt::format("{}[{}]", nameOf(diagnostic.code.severity), diagnostic.code.name);
        std::string text = section(diagnostic.file, diagnostic.place, label, diagnostic.message, color);
        if (diagnostic.note) {
            text += section(diagnostic.file, diagnostic.note->place, "note", diagnostic.note->message,
                            fmt::terminal_color::blue);
        }
        return text + fmt::format("   {} {}\n", painted("hint:", fmt::terminal_color::cyan),
                                  printable(diagnostic.hint));
    }

    std::string fixOf(const Diagnostic& diagnostic) const {
        if (diagnostic.fix.empty()) return "";
        return fmt::format("   {} {}\n", painted("--fix:", fmt::terminal_color::green),
                           show(titleOfFix(diagnostic)).text);
    }

private:
    std::string painted(const std::string& text, fmt::terminal_color color) const {
        return inColor_ ? fmt::format(fmt::emphasis::bold | fmt::fg(color), "{}", text) : text;
    }

    std::string section(const std::string& file, const Place& place, const std::string& label,
                        const std::string& message, fmt::terminal_color color) const {
        std::string text = fmt::format("{}: {} {}\n", positionOf(file, place), painted(label + ":", color),
                                       show(message).text);
        if (place.lead.empty() && place.token.empty()) return text;
        const Shown lead = show(place.lead);
        const Shown token = show(place.token);
        const std::string gutter = fmt::format("{:>5}", place.line);
        text += fmt::format("{} | {}{}{}\n", gutter, lead.text, token.text, show(place.tail).text);
        return text + fmt::format("{:{}} | {:{}}{}\n", "", gutter.size(), "", lead.width,
                                  painted(std::string(std::max<std::size_t>(1, token.width), '^'), color));
    }

    bool inColor_;
};

OrderedJson toJson(const Diagnostic& diagnostic) {
    OrderedJson entry = {{"severity", nameOf(diagnostic.code.severity)},
                         {"code", diagnostic.code.name},
                         {"message", diagnostic.message},
                         {"hint", diagnostic.hint},
                         {"file", diagnostic.file},
                         {"line", diagnostic.place.line},
                         {"column", diagnostic.place.column},
                         {"pointer", diagnostic.place.pointer},
                         {"island", diagnostic.island ? OrderedJson(*diagnostic.island) : OrderedJson()}};
    if (diagnostic.note) {
        const auto& [message, place] = *diagnostic.note;
        entry["note"] = {
            {"message", message}, {"line", place.line}, {"column", place.column}, {"pointer", place.pointer}};
    }
    if (!diagnostic.fix.empty()) entry["fix"] = titleOfFix(diagnostic);
    return entry;
}

}  // namespace

std::string diagnosticsAsText(const Diagnostics& diagnostics, bool inColor, bool marksFixes) {
    const TextWriter writer(inColor);
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += writer.write(diagnostic) + (marksFixes ? writer.fixOf(diagnostic) : "");
    return text;
}

std::string mendedAsText(const Diagnostics& mended) {
    std::string text;
    for (const Diagnostic& diagnostic : mended)
        text += fmt::format("{}: mended[{}]: {}. {}\n", positionOf(diagnostic.file, diagnostic.place),
                            diagnostic.code.name, show(diagnostic.message).text,
                            show(titleOfFix(diagnostic)).text);
    return text;
}

std::string diagnosticsAsJson(const Diagnostics& diagnostics, const std::vector<Unchecked>& unchecked) {
    OrderedJson document = {{"diagnostics", OrderedJson::array()}};
    for (const Diagnostic& diagnostic : diagnostics) document["diagnostics"].push_back(toJson(diagnostic));
    for (const auto& [file, message] : unchecked)
        document["unchecked"].push_back({{"file", file}, {"message", message}});
    return printed(document, 2);
}

std::string positionOf(const std::string& file, const Place& place) {
    return printable(file) + (place.line == 0 ? "" : fmt::format(":{}:{}", place.line, place.column));
}

}  // namespace baker
