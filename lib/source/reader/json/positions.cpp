#include "source/reader/json/positions.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/wording.hpp"
#include "source/reader/json/parser.hpp"

namespace baker {
namespace {

/// The most bytes of each part of an excerpt: a whole map may be on one line.
constexpr std::size_t excerptBytes = 60;

std::string parentOf(const std::string& pointer) { return pointer.substr(0, pointer.rfind('/')); }

/// Finds the spans of the wanted pointers and of their ancestors, and enters no other value.
class SpanFinder {
public:
    void want(std::string pointer) {
        while (spans_.emplace(pointer, Spans{}).second && !pointer.empty()) pointer = parentOf(pointer);
    }

    bool wantsAny() const { return !spans_.empty(); }

    void search(std::string_view text, const JsonTokens& known) {
        const JsonTokens found = known.empty() ? tokensOf(text) : JsonTokens();
        if (const JsonCursor root(text, known.empty() ? found : known); root) visit("", {}, root);
    }

    void settle(Place& place) const {
        while (!spans_.at(place.pointer).value && !place.pointer.empty())
            place.pointer = parentOf(place.pointer);
        const Spans& spans = spans_.at(place.pointer);
        place.span = place.atKey && spans.key ? spans.key : spans.value.value_or(TextSpan{});
    }

private:
    void visit(const std::string& pointer, const JsonCursor& key, const JsonCursor& value) {
        const auto found = spans_.find(pointer);
        if (found == spans_.end()) return;
        if (key) found->second.key = key.span();
        found->second.value = value.span();
        value.forEachChild([&](const std::string& name, const JsonCursor& childKey, const JsonCursor& child) {
            visit(pointer + pointerStep(name), childKey, child);
        });
    }

    struct Spans {
        std::optional<TextSpan> key, value;
    };
    std::unordered_map<std::string, Spans> spans_;
};

/// Takes whole characters from the front of `line`.
std::string take(std::string_view& line, std::size_t bytes) {
    bytes = std::min(bytes, line.size());
    while (bytes < line.size() && !startsCharacter(line[bytes])) ++bytes;
    std::string taken(line.substr(0, bytes));
    line.remove_prefix(bytes);
    return taken;
}

void cutExcerpt(std::string_view text, std::size_t lineStart, TextSpan span, Place& place) {
    std::string_view lead = text.substr(lineStart, span.begin - lineStart);
    if (lead.size() > excerptBytes) {
        lead.remove_prefix(lead.size() - excerptBytes);
        take(lead, 1);
        place.lead = "...";
    }
    place.lead += lead;

    std::string_view rest = text.substr(span.begin, 3 * excerptBytes);
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    place.token = take(rest, std::clamp<std::size_t>(span.end - span.begin, 1, excerptBytes));
    place.tail = take(rest, excerptBytes);
    if (!rest.empty()) place.tail += "...";
}

TextSpan spanOf(const Place* place) { return place->span.value_or(TextSpan{}); }

}  // namespace

std::vector<Place*> placesOf(Diagnostics& diagnostics) {
    std::vector<Place*> places;
    for (Diagnostic& diagnostic : diagnostics) {
        places.push_back(&diagnostic.place);
        if (diagnostic.note) places.push_back(&diagnostic.note->place);
        for (FixStep& step : diagnostic.fix) places.push_back(&step.place);
    }
    return places;
}

void findPositions(std::string_view text, std::vector<Place*> places, const JsonTokens& tokens) {
    SpanFinder finder;
    for (const Place* place : places) {
        if (!place->span) finder.want(place->pointer);
    }
    if (finder.wantsAny()) finder.search(text, tokens);
    for (Place* place : places) {
        if (!place->span) finder.settle(*place);
    }

    std::ranges::sort(places, {}, [](const Place* place) { return spanOf(place).begin; });
    std::size_t offset = 0;
    std::size_t lineStart = 0;
    std::size_t line = 1;
    std::size_t column = 1;
    for (Place* place : places) {
        for (; offset < spanOf(place).begin; ++offset) {
            if (text[offset] == '\n' || (text[offset] == '\r' && text.substr(offset, 2) != "\r\n")) {
                ++line;
                column = 1;
                lineStart = offset + 1;
            } else if (startsCharacter(text[offset])) {
                ++column;
            }
        }
        place->line = line;
        place->column = column;
        cutExcerpt(text, lineStart, spanOf(place), *place);
    }
}

void findPositions(std::string_view text, Diagnostics& diagnostics, const JsonTokens& tokens) {
    // A pointer that is not in the text gets shorter.
    const auto lengthOfPointers = [](const Diagnostic& diagnostic) {
        std::size_t length = 0;
        for (const FixStep& step : diagnostic.fix) length += step.place.pointer.size();
        return length;
    };
    std::vector<std::size_t> lengths(diagnostics.size());
    std::ranges::transform(diagnostics, lengths.begin(), lengthOfPointers);
    findPositions(text, placesOf(diagnostics), tokens);
    for (std::size_t i = 0; i < diagnostics.size(); ++i) {
        if (lengthOfPointers(diagnostics[i]) != lengths[i]) diagnostics[i].fix.clear();
    }
}

}  // namespace baker
