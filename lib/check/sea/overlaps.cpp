#include "check/sea/overlaps.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {

Diagnostics checkOverlaps(std::span<const MapIsland> islands, const Contacts& contacts) {
    if (contacts.piled) {
        const MapIsland& island = islands[*contacts.piled];
        return {{code::limit,
                 {island.pointer + "/polygon"},
                 fmt::format("too many islands lie on each other, {} among them: the limit is {} pairs of "
                             "islands, or of their edges, whose bounding boxes meet",
                             island.id, grouped(limit::contacts)),
                 "look for islands that were pasted onto one spot, or merge them into one outline"}};
    }
    Diagnostics diagnostics;
    for (std::size_t index = 0; index < islands.size(); ++index) {
        for (const auto& [earlier, shared] : contacts.partners[index]) {
            const MapIsland& other = islands[earlier];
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
