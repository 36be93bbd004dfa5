#include "base/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "base/wording.hpp"

namespace baker {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

bool isWordGap(char letter) { return letter == '_' || letter == '-' || letter == ' '; }

/// In lower case, and with nothing between its words. A mark at its start stays: that is how a key is
/// switched off.
std::string runTogether(std::string_view name) {
    std::string letters = lowerCase(trimmed(name));
    if (!letters.empty())
        letters.erase(std::remove_if(letters.begin() + 1, letters.end(), isWordGap), letters.end());
    return letters;
}

/// Whether it ends in a letter that stands alone, as "key_a" and "keyA" do.
bool endsInLabel(std::string_view name) {
    if (name.size() < 2) return false;
    const char before = name[name.size() - 2];
    return isWordGap(before) || (before >= 'a' && name.back() >= 'A' && name.back() <= 'Z');
}

/// One letter is missing, extra or wrong, or two are swapped. A word with another start is another word.
bool isSlipFor(std::string_view word, std::string_view known) {
    const std::string typed = runTogether(word);
    const std::string meant = runTogether(known);
    if (typed == meant) return true;
    if (std::min(typed.size(), meant.size()) < 3 || endsInLabel(word) || endsInLabel(known)) return false;
    const auto [typedFrom, meantFrom] = std::ranges::mismatch(typed, meant);
    std::string_view wrong(typedFrom, typed.end());
    std::string_view right(meantFrom, meant.end());
    while (!wrong.empty() && !right.empty() && wrong.back() == right.back()) {
        wrong.remove_suffix(1);
        right.remove_suffix(1);
    }
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (!std::ranges::all_of(wrong, isLetter) || !std::ranges::all_of(right, isLetter)) return false;
    if (wrong.size() == 2 && right.size() == 2) return wrong[0] == right[1] && wrong[1] == right[0];
    return wrong.size() <= 1 && right.size() <= 1 && (typedFrom != typed.begin() || wrong.empty());
}

}  // namespace

std::optional<std::string> surelyMeant(std::string_view word, const std::vector<std::string>& known) {
    const std::string typed = shortened(word);
    std::optional<std::string> meant;
    for (const std::string& candidate : known) {
        if (candidate == meant || !isSlipFor(typed, candidate)) continue;
        if (meant) return std::nullopt;
        meant = candidate;
    }
    return meant;
}

std::vector<FixStep> respelling(const Place& place, std::string_view word,
                                const std::vector<std::string>& known) {
    const std::optional<std::string> meant = surelyMeant(word, known);
    if (!meant || printable(*meant) != *meant) return {};
    return {{place, '"' + escaped(*meant, {{"\\", "\\\\"}, {"\"", "\\\""}}) + '"'}};
}

std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known) {
    if (std::optional<std::string> meant = surelyMeant(word, known)) return meant;
    const std::string typed = lowerCase(shortened(word));
    std::optional<std::string> best;
    std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string& candidate : known) {
        const std::string lower = lowerCase(candidate);
        const bool isPart = typed.size() >= 4 && lower.find(typed) != std::string::npos;
        const std::size_t distance = std::min(editDistance(typed, lower), isPart ? 2 : least);
        if (distance >= least || distance >= std::max(lower.size(), typed.size())) continue;
        least = distance;
        best = candidate;
    }
    return best;
}

std::string alternatives(const std::vector<std::string>& words) {
    // A map's own anchor types can be a thousand, and each faulty anchor lists them.
    constexpr std::size_t most = 24;
    std::string list;
    for (const std::string& word : std::span(words).first(std::min(words.size(), most))) {
        list += fmt::format("{}\"{}\"",
                            list.empty()             ? ""
                            : &word == &words.back() ? " or "
                                                     : ", ",
                            shortened(word));
    }
    return words.size() <= most ? list : fmt::format("{} or {} more", list, grouped(words.size() - most));
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    const std::optional<std::string> meant = likelyMeant(word, known);
    return meant ? fmt::format("did you mean \"{}\"?", *meant) : "use " + alternatives(known);
}

}  // namespace baker
