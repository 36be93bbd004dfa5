#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/wording.hpp"

namespace baker {
namespace {

Polygon shiftedBy(Point shift, Polygon rings) {
    for (Ring& ring : rings) {
        for (Point& vertex : ring) vertex = vertex + shift;
    }
    return rings;
}

/// The farthest that a vertex of one outline lies from the other.
double greatestGap(const Ring& a, const Ring& b) {
    double gap = 0;
    for (const auto& [from, to] : {std::pair{&a, &b}, {&b, &a}}) {
        const std::set<Point> shared(to->begin(), to->end());
        for (const Point vertex : *from) {
            if (!shared.contains(vertex)) gap = std::max(gap, distanceTo(*to, vertex));
        }
    }
    return gap;
}

/// Where one vertex is all that differs, as is usual, says which. Otherwise empty.
std::string singleEdit(const Ring& before, const Ring& after) {
    const auto [was, is] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto restIsSame = [&, oldRest = was, newRest = is](int oldSkip, int newSkip) {
        return std::equal(oldRest + oldSkip, before.end(), newRest + newSkip, after.end());
    };
    const auto number = is - after.begin();
    if (after.size() > before.size()) return restIsSame(0, 1) ? fmt::format("vertex {} is new", number) : "";
    if (after.size() < before.size())
        return restIsSame(1, 0) ? fmt::format("the old vertex {} is gone", number) : "";
    return restIsSame(1, 1) ? fmt::format("vertex {} moved {}", number, metres(length(offset(*was, *is))))
                            : "";
}

std::vector<std::string> outlineEdits(const IslandPair& pair, const Ring& before) {
    const Ring& after = pair.after.outline();
    if (before == after) return {};
    const std::size_t common = std::min(before.size(), after.size());
    std::vector<std::string> edits;
    for (const auto& [count, verb] : {std::pair{after.size() - common, "added"},
                                      {before.size() - common, "removed"},
                                      {common - std::min(common, pair.match.keptVertices()), "moved"}}) {
        if (count > 0) edits.push_back(counted(count, "vertex", "vertices") + " " + verb);
    }
    if (const std::string edit = singleEdit(before, after); !edit.empty()) edits = {edit};
    if (edits.empty()) edits.emplace_back("its vertices are in another order");
    const double gap = greatestGap(before, after);
    edits.push_back(gap < 0.001 ? "the shore is where it was" : "the shore shifted by up to " + metres(gap));
    return edits;
}

void compareShapes(const IslandPair& pair, Changes& changes) {
    const std::string id = pair.after.id();
    const Vec2 shift = toMetres(pair.match.shift());
    if (shift != Vec2{}) {
        const Vec2 centre = Box::of(pair.before.outline()).centre();
        changes.push_back({change::islandMoved, id,
                           fmt::format("{} moved {}, by {}", id, metres(length(shift)), coordinates(shift)),
                           centre, centre + shift});
    }
    const Polygon before = shiftedBy(pair.match.shift(), pair.before.rings);
    const Polygon& after = pair.after.rings;
    std::vector<std::string> edits = outlineEdits(pair, before.front());
    if (before.size() != after.size()) {
        edits.push_back(
            fmt::format("it has {}, and had {}", counted(after.size() - 1, "lagoon"), before.size() - 1));
    } else if (!std::equal(before.begin() + 1, before.end(), after.begin() + 1)) {
        edits.emplace_back("a lagoon changed");
    }
    if (!edits.empty())
        changes.push_back(
            {change::islandReshaped, id, fmt::format("{} was reshaped: {}", id, fmt::join(edits, ", "))});
}

void compareValues(const IslandVersion& before, const IslandVersion& after, Changes& changes) {
    const auto report = [&](const std::string& what) {
        changes.push_back({change::islandChanged, after.id(), after.id() + " " + what});
    };
    std::vector<std::string> numbers;
    for (const auto& [name, member] : {std::pair{"beachWidth", &Profile::beachWidth},
                                       {"cliffWidth", &Profile::cliffWidth},
                                       {"beachHeight", &Profile::beachHeight},
                                       {"topHeight", &Profile::topHeight}}) {
        if (before.view.profile().*member != after.view.profile().*member)
            numbers.push_back(fmt::format("{} from {} to {}", name, before.view.profile().*member,
                                          after.view.profile().*member));
    }
    if (before.view.size() != after.view.size())
        numbers.insert(numbers.begin(), fmt::format("size from {} to {}", nameOf(before.view.size()),
                                                    nameOf(after.view.size())));
    if (!numbers.empty()) report(fmt::format("changed its {}", fmt::join(numbers, ", ")));
    if (const auto what = membersChange("properties", before.view.properties(), after.view.properties()))
        report(*what);
}

void comparePair(const IslandPair& pair, Changes& changes) {
    if (pair.before.id() != pair.after.id())
        changes.push_back({change::islandRenamed, pair.after.id(),
                           fmt::format("{} is now called {}", pair.before.id(), pair.after.id())});
    compareShapes(pair, changes);
    compareValues(pair.before, pair.after, changes);
    compareCoasts(pair.before, pair.after, changes);
    compareHarborEdges(pair, changes);
    compareAnchors(pair, changes);
}

std::string sketchOf(const IslandVersion& island) {
    return fmt::format("a {} island of {} at {}", nameOf(island.view.size()),
                       counted(vertexCount(island.rings), "vertex", "vertices"),
                       coordinates(Box::of(island.outline()).centre()));
}

/// The island that has over half of an outline's vertices.
std::optional<std::size_t> ownerOfMost(const Ring& outline, const std::map<Point, std::size_t>& owners) {
    std::map<std::size_t, std::size_t> shared;
    for (const Point vertex : outline) {
        const auto owner = owners.find(vertex);
        if (owner != owners.end() && 2 * ++shared[owner->second] > outline.size()) return owner->second;
    }
    return std::nullopt;
}

/// For each new island, the old one that it is.
std::vector<std::optional<std::size_t>> pairIslands(const Edition& before, const Edition& after) {
    std::map<std::string_view, std::size_t> byId;
    for (std::size_t i = 0; i < before.islands.size(); ++i) byId.emplace(before.islands[i].view.id(), i);
    std::vector<std::optional<std::size_t>> pairing(after.islands.size());
    for (std::size_t i = 0; i < pairing.size(); ++i) {
        if (const auto found = byId.extract(after.islands[i].view.id())) pairing[i] = found.mapped();
    }
    std::map<Point, std::size_t> byVertex;
    for (const auto& [id, index] : byId) {
        for (const Point vertex : before.islands[index].outline()) byVertex.emplace(vertex, index);
    }
    for (std::size_t i = 0; i < pairing.size(); ++i) {
        if (pairing[i]) continue;
        const std::optional<std::size_t> old = ownerOfMost(after.islands[i].outline(), byVertex);
        if (old && byId.erase(before.islands[*old].view.id()) > 0) pairing[i] = old;
    }
    return pairing;
}

}  // namespace

Successors compareIslands(const Edition& before, const Edition& after, Changes& changes) {
    const std::vector<std::optional<std::size_t>> pairing = pairIslands(before, after);
    Successors successors;
    for (std::size_t i = 0; i < pairing.size(); ++i) {
        const IslandVersion& island = after.islands[i];
        if (const std::optional<std::size_t> old = pairing[i]) {
            const IslandVersion& was = before.islands[*old];
            successors.emplace(&was, &island);
            const IslandPair pair{was, island};
            comparePair(pair, changes);
            compareInteriors(pair, before.world.terrain(was.view), after.world.terrain(island.view), changes);
        } else {
            changes.push_back({change::islandAdded, island.id(),
                               fmt::format("{} is new: {}", island.id(), sketchOf(island))});
        }
    }
    for (const IslandVersion& island : before.islands) {
        if (successors.contains(&island)) continue;
        changes.push_back({change::islandRemoved, island.id(),
                           fmt::format("{} is gone: it was {}", island.id(), sketchOf(island))});
        compareGrids(before.world.terrain(island.view), {.status = landbake::Status::None}, island.id(),
                     changes);
    }
    return successors;
}

}  // namespace baker
