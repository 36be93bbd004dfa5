#include "check/proof/checks.hpp"

namespace baker {
namespace {

/// For each fact.
std::vector<int> stepsOfFacts(const Network& network, const Progress& progress, Knowledge& known) {
    const auto opensAWay = [&](Fact fact) {
        const std::size_t node = progress.nodeOf[fact];
        if (node == noNode) return false;
        if (hasLock(network[node]))
            return fact == Progress::of(node, Progress::Open) ||
                   fact == Progress::of(node, Progress::Passable);
        return network[node].kind() == FeatureKind::Portal && fact == progress.goals[node] &&
               (hearsSignal(network[node]) || !network[node].needs().empty());
    };
    std::vector<int> steps(progress.logic.factCount(), Opening::never);
    progress.begin(known);
    std::size_t first = 0;
    for (int step = 0; first < known.facts().size(); ++step) {
        std::vector<Fact> next;
        known.derive([&](Fact fact) {
            if (opensAWay(fact)) next.push_back(fact);
            return !opensAWay(fact);
        });
        for (; first < known.facts().size(); ++first) steps[known.facts()[first]] = step;
        for (const Fact fact : next) known.add(fact);
    }
    return steps;
}

}  // namespace

std::vector<Opening> openUp(const Network& network, const Layout& layout, const Progress& progress,
                            Knowledge& known) {
    const std::vector<int> steps = stepsOfFacts(network, progress, known);
    std::vector<Opening> openings(network.parts.size());
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        // A key may be had long before the player can get to its gate.
        const int step = steps[progress.goals[node]];
        openings[network.partOf(node)].features.push_back(
            step == Opening::never ? step : std::max(step, steps[progress.places[node]]));
    }
    for (std::size_t part = 0; part < openings.size(); ++part) {
        if (!layout.surveys[part]) continue;
        for (const std::uint32_t room : layout.roomsOn(part).ofTriangles())
            openings[part].triangles.push_back(steps[progress.firstRooms[part] + room]);
    }
    return openings;
}

}  // namespace baker
