#include "source/import/coastlines.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"
#include "source/import/globe.hpp"
#include "source/import/part_index.hpp"

namespace baker {
namespace {

/// Degrees. Published coastlines that were cut at the antimeridian miss it, and each other, by nearly this.
constexpr double antimeridianMiss = 1e-3;

/// Which lines meet end to end. Line `i` starts at end `2 * i`, and stops at end `2 * i + 1`.
class LineJunctions {
public:
    LineJunctions(const std::vector<DrawnLine>& lines, bool isInDegrees) : junctionOf_(2 * lines.size()) {
        std::vector<std::pair<Vec2, std::size_t>> ends;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const std::vector<Vec2>& vertices = lines[line].vertices;
            if (vertices.front() == vertices.back()) {
                // It is whole, whatever else ends there.
                junctionOf_[2 * line] = junctionOf_[2 * line + 1] = ends_.size();
                ends_.push_back({2 * line, 2 * line + 1});
                continue;
            }
            ends.emplace_back(vertices.front(), 2 * line);
            ends.emplace_back(vertices.back(), 2 * line + 1);
        }
        gather(std::move(ends), isInDegrees);
        dropDeadEnds();
    }

    /// The end at which the next line is entered. Nothing at a dead end or a fork.
    std::optional<std::size_t> beyond(std::size_t end) const {
        const std::set<std::size_t>& ends = ends_[junctionOf_[end]];
        if (ends.size() != 2 || !ends.contains(end)) return std::nullopt;
        return *ends.begin() == end ? *ends.rbegin() : *ends.begin();
    }

private:
    void gather(std::vector<std::pair<Vec2, std::size_t>> ends, bool isInDegrees) {
        for (auto& [position, end] : ends) {
            if (isInDegrees && std::abs(std::abs(position.x) - 180) < antimeridianMiss) position.x = 180;
        }
        std::ranges::stable_sort(ends, isWestOf, &std::pair<Vec2, std::size_t>::first);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const auto [position, end] = ends[i];
            const double reach = isInDegrees && position.x == 180 ? antimeridianMiss : 0;
            if (i == 0 || length(position - ends[i - 1].first) > reach) ends_.emplace_back();
            ends_.back().insert(end);
            junctionOf_[end] = ends_.size() - 1;
        }
    }

    /// So that a pier or a stray line does not make a fork in a coast.
    void dropDeadEnds() {
        for (std::size_t first = 0; first < ends_.size(); ++first) {
            for (std::size_t junction = first; ends_[junction].size() == 1;) {
                const std::size_t other = *ends_[junction].begin() ^ 1U;
                ends_[junction].clear();
                junction = junctionOf_[other];
                ends_[junction].erase(other);
            }
        }
    }

    std::vector<std::size_t> junctionOf_;
    std::vector<std::set<std::size_t>> ends_;  ///< For each junction.
};

struct CoastLoop {
    std::size_t feature = 0;
    DrawnShape shape;
};

/// The ends at which lines are entered, from the start of `first` round to it. Empty if the way does not
/// close.
std::vector<std::size_t> wayRound(std::size_t first, const LineJunctions& junctions,
                                  std::vector<bool>& isSeen) {
    std::vector<std::size_t> entries;
    std::optional<std::size_t> entry = 2 * first;
    for (; entry && !isSeen[*entry / 2]; entry = junctions.beyond(*entry ^ 1U)) {
        isSeen[*entry / 2] = true;
        entries.push_back(*entry);
    }
    if (entry != 2 * first) entries.clear();
    return entries;
}

DrawnRing ringAlong(const std::vector<std::size_t>& entries, const std::vector<DrawnLine>& lines) {
    DrawnRing ring;
    for (const std::size_t entry : entries) {
        const std::vector<Vec2>& vertices = lines[entry / 2].vertices;
        if (entry % 2 == 0) {
            ring.insert(ring.end(), vertices.begin(), vertices.end() - 1);
        } else {
            ring.insert(ring.end(), vertices.rbegin(), vertices.rend() - 1);
        }
    }
    return ring;
}

std::vector<CoastLoop> coastLoopsOf(const std::vector<DrawnLine>& lines, bool isInDegrees, Remarks& remarks) {
    const LineJunctions junctions(lines, isInDegrees);
    std::vector<bool> isSeen(lines.size()), isInLoop(lines.size());
    std::vector<CoastLoop> loops;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<std::size_t> entries = wayRound(line, junctions, isSeen);
        if (DrawnPolygon polygon{ringAlong(entries, lines)}; polygon.front().size() >= 3) {
            for (const std::size_t entry : entries) isInLoop[entry / 2] = true;
            if (isInDegrees) unwrapLongitudes(polygon);
            loops.push_back({lines[line].feature, {lines[line].pointer, {std::move(polygon)}}});
        }
        if (isInLoop[line]) continue;
        remarks.push_back(
            {"skipped a line: it does not close, alone or end to end with others", {lines[line].pointer}});
    }
    return loops;
}

/// A loop's place among the others.
struct LoopNesting {
    std::size_t depth = 0;   ///< How many it lies inside.
    std::size_t parent = 0;  ///< The innermost of those.
    double move = 0;         ///< Degrees east that bring it there.
};

LoopNesting nestingOf(std::size_t loop, PartIndex& index, bool isInDegrees) {
    const DrawnRing& ring = index[loop].rings->front();
    LoopNesting nesting;
    for (const double move : {0.0, -360.0, 360.0}) {
        const Vec2 east{move, 0};
        const Vec2 probe = lerp(ring[0], ring[1], 0.5) + east;
        const Box box{index.box(loop).min + east, index.box(loop).max + east};
        for (const std::size_t other : index.near(probe, index[loop].shape->pointer)) {
            const Box& outer = index.box(other);
            if (!liesWithin(box, outer) || liesWithin(outer, box) || !index.covers(other, probe)) continue;
            if (nesting.depth++ > 0 && length(outer.size()) > length(index.box(nesting.parent).size()))
                continue;
            nesting.parent = other;
            nesting.move = move;
        }
        if (!isInDegrees) break;
    }
    return nesting;
}

/// Makes each lake a hole of the loop round it, and leaves its own shape with no part. Returns their count.
std::size_t sinkLakes(std::vector<CoastLoop>& loops, bool isInDegrees) {
    std::vector<ShapePart> parts;
    parts.reserve(loops.size());
    for (CoastLoop& loop : loops) parts.push_back({loop.shape.parts.data(), &loop.shape});
    ImportBudget budget;
    PartIndex index(std::move(parts), budget);
    std::vector<LoopNesting> nestings(loops.size());
    for (std::size_t i = 0; i < loops.size(); ++i) nestings[i] = nestingOf(i, index, isInDegrees);

    std::size_t lakes = 0;
    for (std::size_t i = 0; i < loops.size(); ++i) {
        const auto [depth, parent, move] = nestings[i];
        if (depth % 2 == 0 || nestings[parent].depth % 2 == 1) continue;
        std::vector<DrawnPolygon> lake = std::exchange(loops[i].shape.parts, {});
        moveEast(lake.front(), move);
        loops[parent].shape.parts.front().push_back(std::move(lake.front().front()));
        ++lakes;
    }
    return lakes;
}

}  // namespace

void addCoastlines(Drawing& drawing, const std::vector<DrawnLine>& lines, bool isInDegrees,
                   Remarks& remarks) {
    std::vector<CoastLoop> loops = coastLoopsOf(lines, isInDegrees, remarks);
    if (loops.empty()) return;
    std::string remark = fmt::format("took {} for coastline", counted(loops.size(), "closed line"));
    if (const std::size_t lakes = sinkLakes(loops, isInDegrees); lakes > 0)
        remark += fmt::format(", with {} where one lies inside another", counted(lakes, "lagoon"));
    if (lines.size() > loops.size())
        remark += "; lines that meet end to end have the properties of the first";
    remarks.push_back({remark, {loops.front().shape.pointer}});
    for (CoastLoop& loop : loops) {
        if (!loop.shape.parts.empty()) drawing.features[loop.feature].shapes.push_back(std::move(loop.shape));
    }
}

}  // namespace baker
