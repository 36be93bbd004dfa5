#include "source/reader/catalogue.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/wording.hpp"
#include "source/reader/names.hpp"

namespace baker {
namespace {

/// Empty when it has none.
std::string entryNameFault(const std::string& name) {
    if (name.size() > limit::idBytes) return fmt::format("is over {} bytes long", limit::idBytes);
    return lowerCase(name) == "hull" ? "is the name of the collision nodes" : fileNameFault(name);
}

}  // namespace

std::vector<CatalogueEntry> readCatalogue(const Field& catalogue, std::string_view noun, std::size_t most,
                                          Diagnostics& diagnostics) {
    if (!catalogue.isGiven() || !catalogue->is_object()) return {};
    if (catalogue->size() > most) {
        diagnostics.push_back({code::limit,
                               {catalogue.pointer()},
                               fmt::format("the map has {}, but the limit is {}",
                                           counted(catalogue->size(), noun), grouped(most)),
                               "remove some"});
        return {};
    }
    std::vector<CatalogueEntry> entries;
    std::map<std::string, Field> firstUses;
    for (const auto& member : catalogue->items()) {
        const Field value = catalogue[member.key()];
        const std::string name(trimmed(member.key()));
        const auto [first, isNew] = firstUses.emplace(lowerCase(name), value);
        if (!isNew) {
            diagnostics.push_back(
                {code::duplicateKey,
                 {value.pointer(), true},
                 fmt::format("\"{}\" is given twice in one object, since letter case does not count",
                             shortened(name)),
                 "remove one of the two",
                 Note{"it is also given here", {first->second.pointer(), true}}});
            if (*value == *first->second) diagnostics.back().fix = {{diagnostics.back().place}};
            continue;
        }
        if (const std::string fault = entryNameFault(name); !fault.empty()) {
            diagnostics.push_back({code::schema,
                                   {value.pointer(), true},
                                   fmt::format("the {} \"{}\" {}", noun, shortened(name), fault),
                                   "rename it; letters of any script, digits, '_' and '-' are safe"});
        }
        entries.push_back({name, value});
    }
    return entries;
}

std::optional<std::string> knownName(const Field& value, const std::vector<std::string>& known,
                                     const std::string& subject, const std::string& remedy,
                                     Diagnostics& diagnostics) {
    if (!value.isUsable()) return std::nullopt;
    const std::string word = *value;
    if (const auto found = std::ranges::find(known, lowerCase(trimmed(word)), lowerCase);
        found != known.end())
        return *found;
    diagnostics.push_back(
        {code::schema,
         {value.pointer()},
         fmt::format("{} \"{}\", but it must be {}", subject, shortened(word), alternatives(known)),
         likelyMeant(word, known) ? suggestion(word, known) : remedy});
    diagnostics.back().fix = respelling(value.pointer(), word, known);
    return std::nullopt;
}

}  // namespace baker
