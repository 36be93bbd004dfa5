// The edits that give islands new outlines: join, cut, lagoon and roughen.
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/overlay.hpp"
#include "geometry/repair.hpp"
#include "geometry/roughen.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/reshaping.hpp"
#include "source/edit/operations/strokes.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

/// What is dealt out to new land must all be understood.
Polygon landOf(const Json& island) {
    Shores shores = soundShoresOf(island);
    if (!shores.error.empty())
        refuse("{} has an error, so mend that first: {}", nameOf(island), shores.error);
    return std::move(shores.rings);
}

/// False, with nothing done, where the water takes none of its land.
bool flood(Edit& edit, Thing thing, const std::vector<Ring>& water) {
    // Square metres below which a piece is only a crumb.
    constexpr double leastIsland = 4;
    const Json& island = thing.in(edit.document);
    Polygon land = landOf(island);
    const double area = areaOf(land);
    land.insert(land.end(), water.begin(), water.end());
    std::vector<Polygon> pieces = repairedUnion(std::span(&land, 1));
    if (pieces.size() == 1 && areaOf(pieces.front()) > area - 0.01) return false;
    const std::size_t crumbs =
        std::erase_if(pieces, [](const Polygon& piece) { return areaOf(piece) < leastIsland; });
    if (pieces.empty()) refuse("nothing would be left of {}", nameOf(island));
    if (crumbs > 0) edit.remark("left out {} of {}", counted(crumbs, "tiny piece"), nameOf(island));
    reshape(edit, {thing}, std::move(pieces));
    return true;
}

/// A rectangle along each leg of a line, and a wedge at each bend.
std::vector<Ring> channelAlong(Ring line, double width) {
    line.erase(std::unique(line.begin(), line.end()), line.end());
    std::vector<Ring> parts;
    Vec2 lastSide;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const Vec2 from = toMetres(line[i]);
        const Vec2 to = toMetres(line[i + 1]);
        const Vec2 side = leftOf(unit(to - from)) * (width / 2);
        parts.push_back({rounded(from - side), rounded(to - side), rounded(to + side), rounded(from + side)});
        // It reaches into both legs, so that rounding leaves no thread of land between them.
        const Vec2 back = leftOf(lastSide) * 0.1;
        const Vec2 ahead = leftOf(side) * -0.1;
        for (const double hand : {1, -1}) {
            if (i > 0)
                parts.push_back({rounded(from + lastSide * hand), rounded(from + side * hand),
                                 rounded(from + ahead), rounded(from + back)});
        }
        lastSide = side;
    }
    return parts;
}

/// The ends of harbours and beaches, and the anchors.
std::vector<Point> fixedPointsOf(const Json& island, const Shores& shores) {
    std::vector<std::optional<EdgeRun>> runs = shores.beaches;
    if (meansItsHarbor(island, shores)) runs.push_back(shores.harbor);
    std::vector<Point> points;
    for (const std::optional<EdgeRun>& run : runs) {
        if (!run || run->count == shores.rings[run->ring].size()) continue;
        const Ring& ring = shores.rings[run->ring];
        points.insert(points.end(), {ring[run->first], ring[(run->first + run->count) % ring.size()]});
    }
    for (const std::optional<RingPlace>& place : shores.anchors) {
        if (place) points.push_back(toGrid(pointAt(shores.outline(), *place)));
    }
    return points;
}

/// The other islands that a new coast could reach.
std::vector<Polygon> neighboursOf(const Json& document, Thing thing, const Ring& outline) {
    const Box box = Box::of(outline);
    const Box reach = box.grown(std::max(box.size().x, box.size().z));
    const Json::array_t& islands = elementsOf(document, "islands");
    std::vector<Polygon> neighbours;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const std::optional<Ring> other = pointsIn(memberOf(islands[i], "polygon"));
        if (i == thing.index || !other || !Box::of(*other).meets(reach)) continue;
        if (Shores shores = shoresOf(islands[i]); shores.areSound)
            neighbours.push_back(std::move(shores.rings));
    }
    return neighbours;
}

}  // namespace

void joinIslands(Edit& edit) {
    const std::vector<Thing> islands = islandsOf(edit);
    if (islands.size() < 2) refuse("select at least two islands to join");
    std::vector<Polygon> lands;
    std::vector<std::string> ports;
    for (const Thing thing : islands) {
        const Json& island = thing.in(edit.document);
        lands.push_back(landOf(island));
        if (hasCity(island)) ports.push_back(nameOf(island));
    }
    if (ports.size() > 1) refuse("{} each have a city, and an island can have only one", listed(ports, 3));
    std::vector<Polygon> pieces = repairedUnion(lands);
    if (pieces.size() != 1)
        refuse("these islands do not all overlap or share a shore, so they cannot be joined");
    reshape(edit, islands, std::move(pieces));
    // Its number has dropped by one for each of the others that came before it.
    const auto earlier = std::ranges::count_if(islands, [&](Thing thing) { return thing < islands.front(); });
    edit.outcome.made = {
        Thing{Kind::Island, 0, islands.front().index - static_cast<std::size_t>(earlier)}.pointer()};
}

void cutIslands(Edit& edit) {
    const std::vector<Ring> channel =
        channelAlong(edit.request.points("line", 2), edit.request.numberOr(40, "gap", {0.1, 10'000}));
    Box box;
    for (const Ring& part : channel) box = box.with(Box::of(part));
    bool hasCut = false;
    for (const Thing thing : islandsOf(edit)) {
        const std::optional<Ring> outline = pointsIn(memberOf(thing.in(edit.document), "polygon"));
        if (outline && Box::of(*outline).meets(box) && flood(edit, thing, channel)) hasCut = true;
    }
    if (!hasCut) refuse("that line crosses no land of these islands");
}

void cutLagoon(Edit& edit) {
    const Thing island = thingOf(edit, "island", Kind::Island);
    if (!flood(edit, island, {outlineDrawn(edit, limit::islandVertices)}))
        refuse("that outline takes in no land of {}", nameOf(island.in(edit.document)));
}

void roughenIslands(Edit& edit) {
    const Roughness roughness{.seed = static_cast<std::uint64_t>(edit.request.number("seed", {0, 9e15})),
                              .amount = edit.request.numberOr(Roughness().amount, "amount", {0, 1}),
                              .detail = edit.request.numberOr(0, "detail", {0, 10'000})};
    for (const Thing thing : islandsOf(edit)) {
        Json& island = thing.in(edit.document);
        const Shores old = soundShoresOf(island);
        const Polygon rough = roughened(old.rings, roughness, fixedPointsOf(island, old),
                                        neighboursOf(edit.document, thing, old.outline()));
        if (vertexCount(rough) > limit::islandVertices)
            refuse("{} would have more than {} vertices; ask for a coarser detail", nameOf(island),
                   grouped(limit::islandVertices));
        const Shores shores = carriedOver(old, rough);
        writeRings(island, shores.rings);
        placeAll(edit, island, shores);
    }
}

}  // namespace baker::editing
