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

}  // namespace

std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known) {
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
