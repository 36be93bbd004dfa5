#include <fmt/format.h>

#include "inspect/diff/comparisons.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

/// No harbour, and one all the way round, start at edge 0.
struct HarborRun {
    std::size_t first = 0, count = 0;
    friend bool operator==(HarborRun, HarborRun) = default;
};

HarborRun runOf(const IslandVersion& island) {
    return {island.view.harborWidth() == island.outline().size() ? 0 : island.harborEdge(),
            island.view.harborWidth()};
}

/// The old harbour's shore, in the new outline's numbers.
HarborRun followedRun(const IslandPair& pair) {
    const IslandVersion& old = pair.before;
    const std::size_t size = pair.after.outline().size();
    if (old.view.harborWidth() == 0) return {};
    if (old.view.harborWidth() == old.outline().size()) return {0, size};
    const auto vertexAt = [&](RingPlace place) {
        const RingPlace followed = pair.match.follow(place);
        return (followed.edge + (followed.t > 0.5 ? 1 : 0)) % size;
    };
    std::size_t start = vertexAt({old.harborEdge(), 0});
    std::size_t end = vertexAt({(old.harborEdge() + old.view.harborWidth() - 1) % old.outline().size(), 1});
    if (pair.match.isReversed()) std::swap(start, end);
    if (start != end) return {start, (end + size - start) % size};
    // Both ends fell together: the harbour has shrunk to within one edge, or the rest of the shore has.
    if (2 * old.view.harborWidth() > old.outline().size() && old.view.harborWidth() > 2) return {0, size};
    return {pair.match.follow({old.harborEdge(), 0.5}).edge, 1};
}

std::string wordsFor(HarborRun run, const IslandVersion& island) {
    return run.count == 0 ? "no edge" : edgeSpan(run.first, run.count, island.outline().size());
}

}  // namespace

void compareHarborEdges(const IslandPair& pair, Changes& changes) {
    const IslandVersion& was = pair.before;
    const IslandVersion& now = pair.after;
    const HarborRun followed = followedRun(pair);
    if (runOf(now) == followed) return;
    const bool isNumbered = !was.harborIsByPosition() && !now.harborIsByPosition();
    // A number that the designer changed to something else was meant.
    const bool startMatters =
        now.view.harborWidth() > 0 && followed.count > 0 && followed.count < now.outline().size();
    const bool startIsOff = startMatters && now.harborEdge() != followed.first;
    const bool edgeSlid = isNumbered && startIsOff && now.harborEdge() == was.harborEdge();
    const bool widthSlid = isNumbered && (edgeSlid || !startIsOff) &&
                           now.view.harborWidth() == was.view.harborWidth() &&
                           now.view.harborWidth() != followed.count;
    const bool hasSlid = edgeSlid || widthSlid;
    Change found{
        hasSlid ? change::harborSlid : change::harborChanged, now.id(),
        fmt::format("the harbour of {} {} {}; its old shore is now {}", now.id(),
                    hasSlid ? "slid to" : "is on", wordsFor(runOf(now), now), wordsFor(followed, now))};
    if (was.view.harborWidth() == 0)
        found.message = fmt::format("{} has a new beach, on {}", now.id(), wordsFor(runOf(now), now));
    if (edgeSlid) found.fix.push_back({now.pointer() + "/harborEdge", static_cast<double>(followed.first)});
    if (widthSlid) found.fix.push_back({now.pointer() + "/harborWidth", static_cast<double>(followed.count)});
    changes.push_back(std::move(found));
}

}  // namespace baker
