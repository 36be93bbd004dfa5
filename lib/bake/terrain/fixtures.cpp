#include "bake/terrain/fixtures.hpp"

#include "geometry/box_tree.hpp"

namespace baker {

std::vector<Fixtures> fixturesOf(std::span<const IslandPlan> islands, std::span<const IslandPiece> baked) {
    std::vector<std::size_t> owners;
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        if (!islands[i].terrain) continue;
        owners.push_back(i);
        boxes.push_back(Box::of(islands[i].outline()).grown(islands[i].terrain->padRadius));
    }
    const BoxTree tree(boxes);
    std::vector<Fixtures> fixtures(islands.size());
    for (std::size_t i = 0; i < islands.size(); ++i) {
        for (std::size_t k = 0; k < baked[i].anchors.size(); ++k) {
            const Point position = baked[i].anchors[k].position;
            for (const std::size_t box : tree.meeting(Box::of(position, position))) {
                fixtures[owners[box]].anchors.push_back(position);
                fixtures[owners[box]].anchorTypes.emplace_back(islands[i].anchors[k].type);
            }
        }
        if (!islands[i].terrain) continue;
        for (const FormationPlan& rock : islands[i].terrain->formations) {
            for (const std::size_t box : tree.meeting(Box::of(rock.footprint())))
                fixtures[owners[box]].formations.push_back(&rock);
        }
    }
    return fixtures;
}

}  // namespace baker
