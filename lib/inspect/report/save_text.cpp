#include "inspect/report/save_text.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {
namespace {

/// Nothing for an empty list. `wordsOf` gives those of one entry.
template <class List, class Words>
std::string lineOf(std::string_view title, const List& list, const Words& wordsOf) {
    std::vector<std::string> words;
    words.reserve(list.size());
    for (const auto& entry : list) words.push_back(printable(wordsOf(entry)));
    return words.empty() ? "" : fmt::format("{}: {}\n", title, fmt::join(words, ", "));
}

std::string lineOf(std::string_view title, const landbake::Names& names) {
    return lineOf(title, names, std::identity());
}

std::string savedMapAsText(const landbake::SavedMap& map) {
    const auto countOnIsland = [](const auto& entry) {
        return fmt::format("{} on {}", entry.second.size(), entry.first);
    };
    return lineOf("  taken", map.taken) + lineOf("  opened", map.opened) +
           lineOf("  switches", map.switches,
                  [](const auto& entry) { return fmt::format("{} ({})", entry.first, entry.second); }) +
           lineOf("  sold", map.sold,
                  [](const auto& entry) {
                      return fmt::format("{} ({})", entry.first, fmt::join(entry.second, ", "));
                  }) +
           lineOf("  regions", map.regions) + lineOf("  islands", map.islands) +
           lineOf("  arrivals", map.arrivals) + lineOf("  buildings", map.buildings, countOnIsland) +
           lineOf("  orphaned buildings", map.orphanedBuildings, countOnIsland);
}

}  // namespace

std::string saveAsText(const landbake::Saved& saved) {
    std::string text = "a save\n\n";
    if (!saved.place.map.empty())
        text +=
            fmt::format("place: {} on {}\n", coordinates(saved.place.position), printable(saved.place.map));
    if (saved.ship) text += fmt::format("ship: a radius of {}\n", metres(saved.ship->radius));
    if (!saved.checkpoint.empty())
        text += fmt::format("checkpoint: {} on {}\n", printable(saved.checkpoint),
                            printable(saved.checkpointMap));
    text += lineOf("flags", saved.flags);
    text += lineOf("revoked", saved.revoked);
    text += lineOf("counters", saved.counters,
                   [](const auto& entry) { return fmt::format("{} {}", entry.first, entry.second); });
    text += lineOf("drops", saved.drops, [](const auto& entry) {
        const landbake::Drop& drop = entry.second;
        return fmt::format("{} with {} {} at {} on {}", entry.first, drop.value, drop.counter,
                           coordinates(drop.position), drop.map);
    });
    text += lineOf("actors", saved.actors, [](const auto& entry) {
        const landbake::LeftActor& actor = entry.second;
        return fmt::format("{} ({}) at {} on {}", entry.first, actor.kind, coordinates(actor.position),
                           actor.map);
    });
    if (saved.gameValue != "null")
        text += fmt::format("the game's own: {}\n", printable(shortened(saved.gameValue)));
    for (const auto& [name, map] : saved.maps)
        text += fmt::format("\nmap {}\n{}", printable(name), savedMapAsText(map));
    return text;
}

}  // namespace baker
