// Moves, inserts and removes the vertices of a ring. What lies along an edge goes with that edge.
#include <map>

#include "base/limits.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

/// A ring of the document, or a mover's path.
struct Line {
    Thing thing;  ///< The island, feature or region that has it.
    std::string pointer;
    std::size_t shore = 0;  ///< For an island: 0 for its outline, and 1 for its first hole.
    bool isPath = false;
    std::size_t writtenCount = 0;
    Ring vertices;  ///< With no closing vertex.

    /// The closing vertex is the first.
    std::size_t vertexOf(const Request& request, const char* key) const {
        return request.index(key, writtenCount) % vertices.size();
    }
};

Line lineAt(Json& document, const std::string& pointer) {
    const std::string key = stepsOf(pointer).back();
    Line line{.pointer = pointer, .isPath = key == "path"};
    const bool isMember = line.isPath || key == "polygon";
    line.thing = thingAt(document, isMember ? pointer.substr(0, pointer.rfind('/')) : pointer);
    if (isMember ? line.thing.isPart() : line.thing.kind != Kind::Hole) refuse("{} is not a ring", pointer);
    const Json& given = isMember ? memberOf(line.thing.in(document), key) : line.thing.in(document);
    const std::optional<Ring> points = pointsIn(given);
    if (!points) refuse("{} is not an array of points on the map; mend that first", pointer);
    if (!isMember) {
        line.shore = line.thing.index + 1;
        line.thing = line.thing.owner();
    }
    line.writtenCount = points->size();
    line.vertices = line.isPath ? *points : withoutClosingVertex(*points);
    return line;
}

/// A line's new vertices, and what became of the old ones.
struct Redrawn {
    Ring vertices;
    /// For each old vertex, its new number; or for one that is gone, that of the next that stays.
    std::vector<std::size_t> numbers;
    std::vector<bool> isKept;

    void keep(Point vertex) {
        numbers.push_back(vertices.size());
        isKept.push_back(true);
        vertices.push_back(vertex);
    }
    void drop() {
        numbers.push_back(vertices.size());
        isKept.push_back(false);
    }

    /// The new edges that have any part of the old ones.
    EdgeRun heirsOf(EdgeRun run) const {
        const std::size_t count = vertices.size();
        const std::size_t oldEnd = run.first + run.count;
        // Both are a lap ahead, so that neither falls below 0.
        const std::size_t first = count + numbers[run.first] - (isKept[run.first] ? 0 : 1);
        const std::size_t end = count * (1 + oldEnd / numbers.size()) + numbers[oldEnd % numbers.size()];
        return {run.ring, first % count, std::min(end - first, count)};
    }

    /// As far along its edge as it was or, where that was split or merged, as near to its old spot as can be.
    RingPlace heirOf(const Ring& old, RingPlace place) const {
        const EdgeRun run = heirsOf({0, place.edge, 1});
        const Vec2 spot = pointAt(old, place);
        const auto nearestOf = [&](std::size_t edge) {
            return RingPlace{edge,
                             nearestAlong(spot, toMetres(vertices[edge]), toMetres(after(vertices, edge)))};
        };
        const bool isSameEdge = run.count == 1 && isKept[place.edge] && isKept[(place.edge + 1) % old.size()];
        RingPlace heir = isSameEdge ? RingPlace{run.first, place.t} : nearestOf(run.first);
        if (const RingPlace second = nearestOf((run.first + 1) % vertices.size());
            run.count == 2 &&
            length(pointAt(vertices, second) - spot) < length(pointAt(vertices, heir) - spot))
            heir = second;
        const bool hasCollapsed = lengthOf(vertices, heir.edge) == 0 && lengthOf(old, place.edge) > 0;
        return hasCollapsed ? nearestOn(vertices, vertices[heir.edge]) : heir;
    }
};

void follow(Shores& shores, std::size_t ring, const Redrawn& redrawn) {
    const auto followRun = [&](std::optional<EdgeRun>& run) {
        if (run && run->ring == ring) run = redrawn.heirsOf(*run);
    };
    followRun(shores.harbor);
    std::ranges::for_each(shores.beaches, followRun);
    for (std::optional<RingPlace>& place : shores.anchors) {
        if (place && ring == 0) place = redrawn.heirOf(shores.outline(), *place);
    }
    shores.rings[ring] = redrawn.vertices;
}

void redraw(Edit& edit, const Line& line, const Redrawn& redrawn) {
    Json& given = edit.document.at(Json::json_pointer(line.pointer));
    if (line.isPath) {
        given = jsonOf(redrawn.vertices);
        return;
    }
    Json& island = line.thing.in(edit.document);
    Shores shores = line.thing.kind == Kind::Island ? shoresOf(island) : Shores();
    writeRing(given, redrawn.vertices);
    if (line.shore >= shores.rings.size()) return;
    follow(shores, line.shore, redrawn);
    placeAll(edit, island, shores);
}

/// The request's `vertices`, ring by ring.
std::map<std::string, std::vector<Request>> verticesByRing(const Edit& edit) {
    std::map<std::string, std::vector<Request>> rings;
    for (const Json& given : edit.request.list("vertices")) {
        const Request vertex(given);
        rings[vertex.text("ring")].push_back(vertex);
    }
    return rings;
}

std::size_t vertexLimitOf(const Line& line) {
    const Json& member = schemaOf(line.thing.kind)["properties"]["polygon"];
    return member.value("maxItems", limit::islandVertices);
}

}  // namespace

void moveVertices(Edit& edit) {
    for (const auto& [pointer, moves] : verticesByRing(edit)) {
        const Line line = lineAt(edit.document, pointer);
        Redrawn redrawn;
        for (const Point vertex : line.vertices) redrawn.keep(vertex);
        for (const Request& move : moves)
            redrawn.vertices[line.vertexOf(move, "index")] = move.tidyPoint("to");
        redraw(edit, line, redrawn);
    }
}

void insertVertex(Edit& edit) {
    const Line line = lineAt(edit.document, edit.request.text("ring"));
    const Point at = edit.request.tidyPoint("at");
    if (line.writtenCount >= vertexLimitOf(line))
        refuse("{} has {} vertices, which is the limit", line.pointer, line.writtenCount);
    Redrawn redrawn;
    // A mover's first leg runs from where it stands to the first point of its path.
    const bool isFirst = line.isPath && edit.request["after"] == -1;
    const std::size_t previous = isFirst ? line.vertices.size() : line.vertexOf(edit.request, "after");
    if (isFirst) redrawn.vertices.push_back(at);
    for (std::size_t i = 0; i < line.vertices.size(); ++i) {
        redrawn.keep(line.vertices[i]);
        if (i == previous) redrawn.vertices.push_back(at);
    }
    redraw(edit, line, redrawn);
}

void removeVertices(Edit& edit) {
    std::set<Thing> filledHoles;
    for (const auto& [pointer, removals] : verticesByRing(edit)) {
        const Line line = lineAt(edit.document, pointer);
        std::set<std::size_t> gone;
        for (const Request& removal : removals) gone.insert(line.vertexOf(removal, "index"));
        Redrawn redrawn;
        for (std::size_t i = 0; i < line.vertices.size(); ++i)
            gone.contains(i) ? redrawn.drop() : redrawn.keep(line.vertices[i]);
        if (redrawn.vertices.size() >= (line.isPath ? 1U : 3U)) {
            redraw(edit, line, redrawn);
        } else if (line.shore > 0) {
            filledHoles.insert({Kind::Hole, line.thing.index, line.shore - 1});
        } else {
            refuse("{} needs at least {}; to be rid of it, delete all of it",
                   nameOf(line.thing.in(edit.document)), line.isPath ? "one point to go to" : "3 vertices");
        }
    }
    removeAll(edit, std::move(filledHoles));
}

}  // namespace baker::editing
