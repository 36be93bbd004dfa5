#include "export/scene/omissions.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {

void Omissions::add(const Omissions& others) {
    for (const auto& [why, things] : others.types_) {
        for (const auto& [what, types] : things) types_[why][what].insert(types.begin(), types.end());
    }
}

std::vector<std::string> Omissions::sentences() const {
    constexpr std::size_t mostTypes = 8;
    constexpr std::size_t mostThings = 32;
    std::vector<std::string> sentences;
    for (const auto& [why, things] : types_) {
        std::map<std::set<std::string>, std::vector<std::string>> byTypes;
        for (const auto& [what, types] : things) byTypes[types].push_back(what);
        for (const auto& [types, whats] : byTypes)
            sentences.push_back(fmt::format("left out of {}: {}; {}",
                                            listed({types.begin(), types.end()}, mostTypes),
                                            listed(whats, mostThings), why));
    }
    return sentences;
}

}  // namespace baker
