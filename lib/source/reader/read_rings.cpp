#include "source/reader/read_rings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::segmentsMeet;
using landbake::detail::turn;

Ring toRing(const Json& vertices) {
    Ring ring;
    for (const Json& vertex : vertices) ring.push_back(toPoint(vertex));
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    return ring;
}

class RingChecker {
public:
    RingChecker(const Field& island, const std::string& name, const std::vector<Ring>& rings,
                Diagnostics& diagnostics)
        : island_(island), name_(name), rings_(rings), diagnostics_(diagnostics) {}

    bool check() {
        for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
            reportRepeats(ring);
            isSimple_.push_back(checkSimple(ring));
        }
        return isSimple_[0] && checkHoles() && std::ranges::count(isSimple_, false) == 0;
    }

    bool checkSpan() {
        const auto [west, east] = std::ranges::minmax(rings_[0], {}, &Point::x);
        const auto [south, north] = std::ranges::minmax(rings_[0], {}, &Point::z);
        const double span = toMetres(std::max(east.x - west.x, north.z - south.z));
        if (span <= limit::islandSpan) return true;
        diagnostics_.push_back({code::limit,
                                {pointerOf(0)},
                                fmt::format("{} is {} across, but the limit is {} m", name_, metres(span),
                                            grouped(limit::islandSpan)),
                                "look for a mistyped vertex, or split it into islands that overlap"});
        return false;
    }

private:
    std::string pointerOf(std::size_t ring) const {
        return ring == 0 ? island_["polygon"].pointer()
                         : fmt::format("{}/{}", island_["holes"].pointer(), ring - 1);
    }
    Place vertexPlace(std::size_t ring, std::size_t vertex, Vec2 spot) const {
        return {fmt::format("{}/{}", pointerOf(ring), vertex), spot};
    }
    static std::string nameOfRing(std::size_t ring) {
        return ring == 0 ? "the outline" : fmt::format("hole {}", ring - 1);
    }
    std::string fullNameOf(std::size_t ring) const { return nameOfRing(ring) + " of " + name_; }

    void reportRepeats(std::size_t index) {
        const Ring& ring = rings_[index];
        for (std::size_t edge = 0; edge < ring.size() && ring.size() >= 3; ++edge) {
            if (ring[edge] != after(ring, edge)) continue;
            diagnostics_.push_back(
                {code::repeatedVertex, vertexPlace(index, edge + 1, toMetres(ring[edge])),
                 fmt::format("edge {} of {} has no length: both its ends are {}, to the millimetre", edge,
                             fullNameOf(index), coordinates(toMetres(ring[edge]))),
                 "it keeps its number; if you remove the vertex, later edge numbers drop by one"});
        }
    }

    bool checkSimple(std::size_t ring) {
        if (rings_[ring].size() < 3) {
            diagnostics_.push_back({code::badHole,
                                    {pointerOf(ring)},
                                    fmt::format("{} has {}", fullNameOf(ring),
                                                counted(rings_[ring].size(), "vertex", "vertices")),
                                    "give it at least 3, or remove it"});
            return false;
        }
        const std::vector<RingEdge> edges = edgesOf(rings_[ring]);
        if (std::ranges::all_of(
                edges, [&](const RingEdge& e) { return turn(edges[0].from, edges[0].to, e.to) == 0; })) {
            diagnostics_.push_back({code::selfIntersection,
                                    {pointerOf(ring)},
                                    fullNameOf(ring) + " has no area: its vertices lie on one line",
                                    "move a vertex off that line"});
            return false;
        }
        const std::vector<Clash> clashes = clashesOf(std::span(&rings_[ring], 1), 1);
        for (const auto& [a, b] : clashes) reportCrossing(ring, a, b);
        return clashes.empty();
    }

    void reportCrossing(std::size_t ring, const RingEdge& a, const RingEdge& b) {
        const Vec2 spot = meetingPoint(a, b);
        diagnostics_.push_back(
            {code::selfIntersection, vertexPlace(ring, a.number, spot),
             fmt::format("{} crosses or touches itself: edge {} meets edge {} at {}", fullNameOf(ring),
                         a.number, b.number, coordinates(spot)),
             "list the vertices in the order that you would sail round them, or move these edges apart",
             Note{fmt::format("edge {} starts here", b.number), vertexPlace(ring, b.number, spot)}});
    }

    /// Each simple hole is held against the outline and the simple holes before it.
    bool checkHoles() {
        if (rings_.size() == 1) return true;
        std::vector<std::string> faults(rings_.size());
        const std::vector<RingEdge> edges = edgesOf(rings_);
        const BoxTree tree(boxesOf(edges));
        for (const RingEdge& edge : edges) {
            if (edge.ring == 0 || !isSimple_[edge.ring] || !faults[edge.ring].empty()) continue;
            for (const std::size_t index : tree.meeting(Box::of(edge.from, edge.to))) {
                const RingEdge& other = edges[index];
                if (other.ring >= edge.ring || !isSimple_[other.ring] ||
                    !segmentsMeet(edge.from, edge.to, other.from, other.to))
                    continue;
                faults[edge.ring] = fmt::format("meets {} at {}", nameOfRing(other.ring),
                                                coordinates(meetingPoint(edge, other)));
                break;
            }
        }
        for (std::size_t hole = 1; hole < rings_.size(); ++hole) {
            if (isSimple_[hole] && faults[hole].empty()) faults[hole] = misplacement(hole);
            if (faults[hole].empty()) continue;
            diagnostics_.push_back({code::badHole,
                                    {pointerOf(hole), Box::of(rings_[hole])},
                                    fullNameOf(hole) + " " + faults[hole],
                                    "a hole needs land all round it; draw a bay in the outline, and land in "
                                    "a lagoon as an island of its own"});
        }
        return std::ranges::all_of(faults, &std::string::empty);
    }

    std::string misplacement(std::size_t hole) const {
        const auto liesIn = [&](std::size_t inner, std::size_t outer) {
            return covers(rings_[outer], rings_[inner][0]);
        };
        if (!liesIn(hole, 0)) return "is not inside the outline";
        for (std::size_t other = 1; other < hole; ++other) {
            if (!isSimple_[other]) continue;
            if (liesIn(hole, other)) return "lies inside " + nameOfRing(other);
            if (liesIn(other, hole)) return "lies round " + nameOfRing(other);
        }
        return "";
    }

    const Field& island_;
    const std::string& name_;
    const std::vector<Ring>& rings_;
    Diagnostics& diagnostics_;
    std::vector<bool> isSimple_;
};

}  // namespace

std::vector<SketchedRing> sketchRings(const Field& island) {
    const auto sketch = [](const Field& ring) {
        SketchedRing vertices(ring.size());
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (isPointOnMap((*ring)[i])) vertices[i] = toPoint((*ring)[i]);
        }
        return vertices;
    };
    std::vector<SketchedRing> rings{sketch(island["polygon"])};
    const Field holes = island["holes"];
    for (std::size_t i = 0; i < holes.size(); ++i) rings.push_back(sketch(holes.element(i)));
    return rings;
}

RingsRead readRings(const Field& island, const std::string& name, Diagnostics& diagnostics) {
    const Field polygon = island["polygon"];
    if (!polygon.isUsable()) return {};
    RingsRead read{{toRing(*polygon)}};
    if (read.rings[0].size() < 3) {
        diagnostics.push_back({code::tooFewVertices,
                               {polygon.pointer()},
                               fmt::format("{} has {}, so it is skipped", name,
                                           counted(read.rings[0].size(), "vertex", "vertices")),
                               "an island needs at least 3"});
        return {};
    }
    const Field holes = island["holes"];
    if (holes.isUsable()) {
        for (const Json& hole : *holes) read.rings.push_back(toRing(hole));
    }
    RingChecker checker(island, name, read.rings, diagnostics);
    read.areSound = checker.checkSpan() && checker.check() && holes.isSound();
    return read;
}

std::optional<Ring> readOutline(const Field& entry, const std::string& name, Diagnostics& diagnostics) {
    std::vector<Ring> rings{toRing(*entry["polygon"])};
    // Its edges have no numbers to keep, so a repeat is no matter.
    Diagnostics found;
    const bool isSound = RingChecker(entry, name, rings, found).check();
    for (Diagnostic& error : errorsAmong(std::move(found))) {
        error.code = code::selfIntersection;
        diagnostics.push_back(std::move(error));
    }
    return isSound ? std::optional(ringsWithLandOnLeft(rings)[0]) : std::nullopt;
}

}  // namespace baker
