#include "serve/edit_list.hpp"

#include <algorithm>

#include "source/edit/fixes.hpp"
#include "source/edit/layout.hpp"
#include "source/edit/positions.hpp"

namespace baker::serve {
namespace {

bool isOp(const Json& edit, const char* name) { return edit.contains("op") && edit["op"] == name; }

bool isOfText(const Json& edit) { return isOp(edit, "fix") || isOp(edit, "format"); }

std::string withOneFix(const std::string& text, const Json& index, const Diagnostics& problems) {
    if (!index.is_number_unsigned() || index >= problems.size())
        throw EditRefused("that problem is not in this map, or is gone");
    FixedText fixed = withFixes(text, {&problems[index.get<std::size_t>()], 1});
    if (fixed.mended.empty()) throw EditRefused("that problem has no one right answer, so mend it by hand");
    return std::move(fixed.text);
}

std::string withAllFixes(std::string text, const CheckText& check) {
    // One fix may bring another mistake to light.
    constexpr int mostRounds = 20;
    for (int round = 0; round < mostRounds; ++round) {
        FixedText fixed = withFixes(text, check(text));
        if (fixed.mended.empty()) break;
        text = std::move(fixed.text);
    }
    return text;
}

std::string withEditOfText(const std::string& text, const Json& edit, const CheckText& check) {
    if (isOp(edit, "format")) return formatted(text);
    const Json index = edit.value("index", Json());
    return index.is_null() ? withAllFixes(text, check) : withOneFix(text, index, check(text));
}

void editDocument(Json& document, const Json& edit, EditOutcome& all) {
    EditOutcome outcome = isOp(edit, "positions") ? EditOutcome{.remarks = placeByPosition(document)}
                                                  : applyEdit(document, edit);
    std::ranges::move(outcome.made, std::back_inserter(all.made));
    std::ranges::move(outcome.remarks, std::back_inserter(all.remarks));
}

}  // namespace

EditedText withEdits(std::string text, const Json& edits, const CheckText& check) {
    EditOutcome outcome;
    for (auto edit = edits.begin(); edit != edits.end();) {
        if (isOfText(*edit)) {
            text = withEditOfText(text, *edit++, check);
            continue;
        }
        // A run of the others shares one reading of the text.
        const auto end = std::find_if(edit, edits.end(), isOfText);
        text = rewritten(text, [&](Json& document) {
            std::for_each(edit, end, [&](const Json& each) { editDocument(document, each, outcome); });
        });
        edit = end;
    }
    return {std::move(outcome), std::move(text)};
}

}  // namespace baker::serve
