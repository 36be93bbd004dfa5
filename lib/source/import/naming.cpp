#include <fmt/format.h>

#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "source/import/draft.hpp"
#include "source/import/fields.hpp"
#include "source/import/properties.hpp"
#include "source/map/placeholder.hpp"
#include "source/reader/names.hpp"

namespace baker {
namespace {

/// Bytes kept free for a suffix such as "-100000".
constexpr std::size_t suffixRoom = 8;

/// The name itself where it can be an id, and otherwise something like it.
std::string safeId(const std::string& name) {
    if (name.size() <= limit::idBytes && fileNameFault(name).empty()) return name;
    std::string id;
    for (std::string_view rest = name; !rest.empty() && id.size() < limit::idBytes;) {
        const std::string_view character =
            rest.substr(0, static_cast<std::size_t>(
                               std::find_if(rest.begin() + 1, rest.end(), startsCharacter) - rest.begin()));
        const bool isSafe = fileNameFault(std::string(character) + "_").empty();
        id += isSafe ? character : "_";
        rest.remove_prefix(character.size());
    }
    id.resize(startOf(id, limit::idBytes - 1).find_last_not_of(". ") + 1);
    return fileNameFault(id).empty() ? id : "_" + id;
}

/// The ids that are given out, which may differ neither in letter case alone nor by a node's ending.
class IdBook {
public:
    bool take(const std::string& id) {
        const std::string lower = lowerCase(id);
        const std::optional<std::string> owner = ownerOfNodeName(lower, builtInAnchorTypes());
        if (owners_.contains(lower) || (owner && ids_.contains(*owner)) || !ids_.insert(lower).second)
            return false;
        if (owner) owners_.insert(*owner);
        return true;
    }

    /// `stem-2`, `stem-3` and so on, from `first`.
    std::string takeNumbered(const std::string& stem, std::size_t first) {
        const std::string start(startOf(stem, limit::idBytes - suffixRoom));
        std::size_t& number = nextNumbers_.emplace(lowerCase(start), first).first->second;
        for (;;) {
            std::string id = fmt::format("{}-{}", start, number++);
            if (take(id)) return id;
        }
    }

private:
    std::set<std::string> ids_, owners_;
    std::map<std::string, std::size_t> nextNumbers_;
};

bool leadsItsFeature(const Draft& draft, std::size_t index) {
    return index == 0 || draft[index - 1].feature != draft[index].feature;
}

void giveIds(Draft& draft, const Drawing& drawing, Remarks& remarks) {
    IdBook book;
    // Names that will do as they are come first, so that no made-up id takes one.
    for (DraftIsland& island : draft) {
        const std::optional<TextProperty> name = nameOf(drawing.features[island.feature]);
        if (!name || safeId(name->text) != name->text || !book.take(name->text)) continue;
        island.id = name->text;
        island.properties.erase(name->key);
    }
    std::set<std::string> sharedNames;
    for (std::size_t i = 0; i < draft.size(); ++i) {
        DraftIsland& island = draft[i];
        if (!island.id.empty()) continue;
        const DrawnFeature& feature = drawing.features[island.feature];
        const std::optional<TextProperty> name = nameOf(feature);
        const std::string stem = name ? safeId(name->text) : "island";
        island.id = name && book.take(stem) ? stem : book.takeNumbered(stem, name ? 2 : 1);
        island.isIdMadeUp = island.id != stem;
        if (island.isIdMadeUp && name && leadsItsFeature(draft, i)) sharedNames.insert(lowerCase(stem));
        if (!name || !leadsItsFeature(draft, i)) continue;
        remarks.push_back({fmt::format("renamed {} to \"{}\": {}", labelOf(feature), island.id,
                                       stem == name->text ? "another island has that name"
                                                          : "an id must be a file name of at most 128 bytes"),
                           {feature.pointer}});
    }
    for (DraftIsland& island : draft) island.isIdMadeUp |= sharedNames.contains(lowerCase(island.id));
}

void giveSize(DraftIsland& island, bool mayRemark, Remarks& remarks) {
    if (const std::optional<std::size_t> size = takeWord(island.properties, {"size", "class"}, sizeNames)) {
        island.size = static_cast<IslandSize>(*size);
        island.isSizeGiven = true;
    } else if (const auto other = findText(island.properties, {"size"}); other && mayRemark) {
        remarks.push_back({fmt::format(R"(chose a size for {}: "{}" is not Big, Medium, Small or Reef)",
                                       island.id, shortened(other->text)),
                           {island.pointer}});
    }
}

/// Their range depends on the outline.
void giveHarborNumbers(DraftIsland& island, Remarks& remarks) {
    const std::size_t edges = island.rings.front().size();
    for (const auto& [field, most] : {std::pair{"harborEdge", edges - 1}, {"harborWidth", edges}}) {
        const std::optional<TextProperty> given = findText(island.properties, {lowerCase(field)});
        if (!given) continue;
        if (const auto number = numberIn<std::size_t>(given->text); number && *number <= most) {
            island.fields[field] = *number;
            island.properties.erase(given->key);
            continue;
        }
        remarks.push_back({fmt::format(R"(kept "{}" as a plain property: it must be a whole number up to {})",
                                       given->key, most),
                           {island.pointer}});
    }
}

/// A feature's city is on its largest island.
void giveCity(DraftIsland& island, bool isLargest, std::set<std::string>& cities, Remarks& remarks) {
    const std::optional<TextProperty> city = cityIn(island.properties);
    if (!city) return;
    const bool isAnId = canBeCityId(city->text);
    if (isLargest && !(isAnId && cities.insert(lowerCase(city->text)).second)) {
        return remarks.push_back(
            {fmt::format("skipped the city \"{}\" of {}: {}", shortened(city->text), island.id,
                         isAnId ? "another island has it" : "a cityId has at most 128 bytes, and no NUL"),
             {island.pointer}});
    }
    if (isLargest) island.cityId = city->text;
    island.properties.erase(city->key);
}

}  // namespace

void nameIslands(Draft& draft, const Drawing& drawing, Remarks& remarks) {
    for (DraftIsland& island : draft) island.properties = drawing.features[island.feature].properties;
    giveIds(draft, drawing, remarks);
    std::set<std::string> cities;
    FieldReader reader(remarks);
    for (std::size_t i = 0; i < draft.size(); ++i) {
        giveSize(draft[i], leadsItsFeature(draft, i), remarks);
        giveCity(draft[i], leadsItsFeature(draft, i), cities, remarks);
        draft[i].fields = reader.ofIsland(draft[i].properties, draft[i].pointer);
        giveHarborNumbers(draft[i], remarks);
    }
}

std::vector<std::string> distinctIds(const std::vector<std::string>& names) {
    IdBook book;
    std::vector<std::string> ids(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (book.take(safeId(names[i]))) ids[i] = safeId(names[i]);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (ids[i].empty()) ids[i] = book.takeNumbered(safeId(names[i]), 2);
    }
    return ids;
}

}  // namespace baker
