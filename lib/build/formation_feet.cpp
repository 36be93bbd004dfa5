#include "build/formation_feet.hpp"

#include <fmt/format.h>

#include <set>

#include "bake/terrain/formations.hpp"
#include "base/text.hpp"

namespace baker {
namespace {

/// Neither an island nor one of its nodes, whose names start with its id, gets a name that another has.
class FootIds {
public:
    explicit FootIds(const std::vector<MapIsland>& islands) {
        for (const MapIsland& island : islands) taken_.insert(lowerCase(island.id) + "_");
    }

    std::string take(std::string id) {
        while (isTaken(lowerCase(id) + "_")) id += 'x';
        taken_.insert(lowerCase(id) + "_");
        return id;
    }

private:
    bool isTaken(const std::string& start) const {
        const auto next = taken_.lower_bound(start);
        return next != taken_.end() && next->starts_with(start);
    }

    std::set<std::string> taken_;
};

/// Its hulls end at a quarter of the formation's height, above which an arch leans away from them.
MapIsland footIsland(std::string id, Ring outline, const MapIsland& owner, const FormationPlan& rock) {
    MapIsland foot{{.pointer = owner.pointer + rock.pointer,
                    .id = std::move(id),
                    .size = IslandSize::Reef,
                    .rings = {std::move(outline)},
                    .profile = {0, 1, 0, toMetres(toMillimetres(rock.size.y / 4))},
                    .isFoot = true}};
    foot.mayOverlap = true;
    return foot;
}

}  // namespace

void addFormationFeet(std::vector<MapIsland>& islands) {
    std::vector<MapIsland> feet;
    std::optional<FootIds> ids;
    for (const MapIsland& owner : islands) {
        if (!owner.terrain) continue;
        const TerrainPlan& plan = *owner.terrain;
        for (std::size_t i = 0; i < plan.formations.size(); ++i) {
            const FormationPlan& rock = plan.formations[i];
            if (!rock.isInSea) continue;
            if (!ids) ids.emplace(islands);
            std::size_t count = 0;
            for (Ring& outline : waterlinesOf(rock, owner))
                feet.push_back(
                    footIsland(ids->take(fmt::format("{}_formation_{}_foot_{}", owner.id, i, count++)),
                               std::move(outline), owner, rock));
        }
    }
    std::ranges::move(feet, std::back_inserter(islands));
}

}  // namespace baker
