#include "sea/overlaps.hpp"

#include <fmt/format.h>

#include <map>

#include "model/wording.hpp"

namespace baker {
namespace {

constexpr std::size_t maxNamedPerIsland = 4;

/// The earlier islands that one meets, each with a point that they share.
using Partners = std::map<std::size_t, Vec2>;

}  // namespace

Diagnostics checkOverlaps(std::span<const Island> islands, const Contacts& contacts) {
    std::vector<Partners> partners(islands.size());
    for (std::size_t index = 0; index < islands.size(); ++index) {
        if (islands[index].mayOverlap) continue;
        const auto meet = [&](std::size_t other, Vec2 shared) {
            if (other == index || islands[other].mayOverlap) return;
            Partners& ofLater = partners[std::max(index, other)];
            ofLater.emplace(std::min(index, other), shared);
            if (ofLater.size() > maxNamedPerIsland) ofLater.erase(std::prev(ofLater.end()));
        };
        // Where no shores meet, one island can still lie wholly on another.
        const Point first = islands[index].outline().front();
        for (const std::size_t other : contacts.islandsAt(first)) meet(other, toMetres(first));
        for (const RingEdge& edge : edgesOf(islands[index].rings)) {
            for (const auto& [other, shared] : contacts.shoresMet(edge)) meet(other, shared);
        }
    }

    Diagnostics diagnostics;
    for (std::size_t index = 0; index < islands.size(); ++index) {
        for (const auto& [earlier, shared] : partners[index]) {
            const Island& other = islands[earlier];
            diagnostics.push_back({code::overlap,
                                   {islands[index].pointer + "/polygon", shared},
                                   fmt::format("{} overlaps or touches {} at {}", islands[index].id, other.id,
                                               coordinates(shared)),
                                   "move them apart; if they are meant to be one land, add \"overlap\" to "
                                   "the allow list of either",
                                   Note{fmt::format("{} is here", other.id), {other.pointer + "/polygon"}}});
        }
    }
    return diagnostics;
}

}  // namespace baker
