#include "check/proof/layout.hpp"

#include "base/parallel.hpp"

namespace baker {

Layout::Layout(const Network& network, Surveys& ofMaps)
    : surveys(ofMaps),
      berths(network.goalCount()),
      stands(network.nodes.size()),
      calls(network.nodes.size()),
      dashes(network.nodes.size()) {
    forEachIndex(network.goalCount(), [&](std::size_t goal) {
        const Rooms& rooms = roomsOn(network.partOf(goal));
        if (network.isCity(goal)) {
            berths[goal] = rooms.berthAt(toGrid(network.cityOf(goal).harbor.spawn().value()));
        } else if (network[goal].kind() == FeatureKind::Spawn) {
            berths[goal] = rooms.berthAt(centreOf(network[goal]));
        } else if (network[goal].kind() == FeatureKind::Mover) {
            calls[goal] = callsOf(rooms, network.indexOf(goal));
        } else if (hasTrigger(network[goal])) {
            stands[goal] = standsAt(rooms, network.indexOf(goal));
        }
    });
    addDashes(network, *this);
}

double dashLengthOf(const Network& network, std::size_t node) {
    return network[node].rules().returns * network.playerOn(network.partOf(node)).speed;
}

}  // namespace baker
