#include "source/edit/operations/reshaping.hpp"

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/edit/operations/clipped.hpp"
#include "source/edit/operations/ground.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

/// The members that go with the harbour, and the lists whose elements go with the land that they are on.
constexpr std::array harborKeys = {"cityId", "harborEdge", "harborWidth",    "harborFrom", "harborTo",
                                   "patrol", "turrets",    "safeZoneRadius", "largestShip"};
constexpr std::array terrainLists = {"zones", "formations", "scatter"};

/// Metres that an edit may move a city's Dock.
constexpr double dockLeeway = 0.1;

/// At the corner of a cut, a step of a centimetre takes an anchor from its beach to the top of a new cliff.
bool leavesBeach(const Shores& old, RingPlace was, const Ring& outline, RingPlace is) {
    const Point middle = toGrid(pointAt(outline, {is.edge, 0.5}));
    return old.isBeach(was.edge) &&
           (distanceTo(old.outline(), middle) > drift || !old.isBeach(nearestOn(old.outline(), middle).edge));
}

struct OldIsland {
    Json json;
    Shores shores;
};

struct NewIsland {
    Json json;
    Polygon rings;

    double distanceFrom(Point point) const {
        double least = covers(rings, point) ? 0 : Box::far;
        for (const Ring& ring : rings) least = std::min(least, distanceTo(ring, point));
        return least;
    }
};

/// An island less all that is dealt out.
Json bareOf(Json island) {
    for (const char* key : harborKeys) island.erase(key);
    for (const char* key : {"anchors", "beaches"}) island.erase(key);
    if (!memberOf(island, "terrain").is_object()) return island;
    for (const char* key : terrainLists) island["terrain"].erase(key);
    return island;
}

class Dealer {
public:
    Dealer(Edit& edit, std::vector<NewIsland>& pieces) : edit_(edit), pieces_(pieces) {}

    /// One of the old islands `leads`: its harbour stays a harbour, and those of the others become beaches.
    void deal(const OldIsland& old, bool leads) {
        dock_.reset();
        for (std::size_t i = 0; i < old.shores.anchors.size(); ++i) dealAnchor(old, i);
        for (std::size_t i = 0; i < old.shores.beaches.size(); ++i) dealBeach(old, i);
        dealHarbor(old, leads);
        for (const char* list : terrainLists) {
            for (const Json& part : elementsOf(memberOf(old.json, "terrain"), list))
                dealPart(old, list, part);
        }
    }

private:
    struct Stretch {
        NewIsland* piece;
        EdgeRun run;
    };

    std::vector<Stretch> whatIsLeftOf(const OldIsland& old, EdgeRun run) {
        std::vector<Stretch> stretches;
        for (NewIsland& piece : pieces_) {
            for (const EdgeRun part : runsAlong(piece.rings, old.shores.rings[run.ring], run))
                stretches.push_back({&piece, part});
        }
        return stretches;
    }

    NewIsland& pieceFor(const OldIsland& old, const Json& thing, std::string_view what) {
        const Point at = toPoint(thing["at"]);
        NewIsland& piece =
            *std::ranges::min_element(pieces_, {}, [&](const NewIsland& p) { return p.distanceFrom(at); });
        if (memberOf(thing, "on") != "water" && covers(old.shores.rings, at) && !covers(piece.rings, at))
            edit_.remark("the {} at {} is now in the water", what, coordinates(toMetres(at)));
        return piece;
    }

    void dealAnchor(const OldIsland& old, std::size_t index) {
        Json anchor = old.json["anchors"][index];
        const std::string type = shortened(textOf(anchor["type"]));
        const bool isFirstDock = firstDockOf(old.json) == index;
        const std::optional<RingPlace>& place = old.shores.anchors[index];
        if (!place) {
            if (!anchor.contains("on") || !anchor.contains("at"))
                refuse("a {} of {} has no place on its shore; mend that first", type, nameOf(old.json));
            NewIsland& piece = pieceFor(old, anchor, type);
            if (isFirstDock)
                dock_ = {&piece, {0, nearestOn(piece.rings.front(), toPoint(anchor["at"])).edge, 1}};
            return arrayAt(piece.json, "anchors").push_back(std::move(anchor));
        }
        const Vec2 spot = pointAt(old.shores.outline(), *place);
        NewIsland& piece = *std::ranges::min_element(
            pieces_, {}, [&](const NewIsland& p) { return distanceTo(p.rings.front(), toGrid(spot)); });
        const RingPlace found = nearestPlace(piece.rings.front(), old.shores.outline(), *place);
        const double moved = length(pointAt(piece.rings.front(), found) - spot);
        if (moved > drift / 2 || leavesBeach(old.shores, *place, piece.rings.front(), found)) {
            if (isFirstDock && hasCity(old.json) && moved > dockLeeway)
                refuse("the Dock of {} would lose its shore; move the harbour first", nameOf(old.json));
            edit_.remark("the {} at {} has lost its shore, and is moved {} to the nearest", type,
                         coordinates(toMetres(rounded(spot))), metres(moved));
        }
        if (isFirstDock) dock_ = {&piece, {0, found.edge, 1}};
        placeAnchor(anchor, piece.rings.front(), found);
        arrayAt(piece.json, "anchors").push_back(std::move(anchor));
    }

    static void addBeach(const Stretch& stretch, Json beach) {
        placeBeach(beach, stretch.piece->rings, stretch.run);
        arrayAt(stretch.piece->json, "beaches").push_back(std::move(beach));
    }

    void dealBeach(const OldIsland& old, std::size_t index) {
        const std::optional<EdgeRun>& run = old.shores.beaches[index];
        if (!run) refuse("a beach of {} is on two shores; mend that first", nameOf(old.json));
        const std::vector<Stretch> stretches = whatIsLeftOf(old, *run);
        if (stretches.empty()) edit_.remark("a beach of {} is gone with its shore", nameOf(old.json));
        for (const Stretch& stretch : stretches) addBeach(stretch, old.json["beaches"][index]);
    }

    /// Takes the stretch of an outline that has the Dock, or else the longest on the Dock's piece.
    std::optional<Stretch> takeHarbor(std::vector<Stretch>& stretches) const {
        const auto fitness = [&](const Stretch& stretch) {
            const Ring& ring = stretch.piece->rings[stretch.run.ring];
            if (stretch.run.ring > 0 || (dock_ && dock_->piece != stretch.piece)) return 0.0;
            double width = 0;
            for (std::size_t i = 0; i < stretch.run.count; ++i) {
                const std::size_t edge = (stretch.run.first + i) % ring.size();
                width += dock_ && dock_->run.first == edge ? Box::far : lengthOf(ring, edge);
            }
            return width;
        };
        const auto best = std::ranges::max_element(stretches, {}, fitness);
        if (best == stretches.end() || fitness(*best) == 0) return std::nullopt;
        const Stretch harbor = *best;
        stretches.erase(best);
        return harbor;
    }

    void dealHarbor(const OldIsland& old, bool leads) {
        std::vector<Stretch> stretches;
        if (old.shores.harbor) stretches = whatIsLeftOf(old, *old.shores.harbor);
        const bool isMeant = meansItsHarbor(old.json, old.shores);
        if (isMeant && stretches.empty())
            edit_.remark("the harbour of {} is gone with its shore", nameOf(old.json));
        if (leads) giveHarbor(old, takeHarbor(stretches));
        if (!isMeant) return;
        for (const Stretch& stretch : stretches) addBeach(stretch, Json::object());
    }

    void giveHarbor(const OldIsland& old, const std::optional<Stretch>& harbor) {
        NewIsland* port = dock_ ? dock_->piece : &pieces_.front();
        if (harbor) port = harbor->piece;
        for (const char* key : harborKeys) {
            if (old.json.contains(key)) port->json[key] = old.json[key];
        }
        if (harbor) placeHarbor(edit_, port->json, port->rings, harbor->run);
        for (NewIsland& piece : pieces_) {
            if (!harbor || &piece != port) removeHarbor(piece.json);
        }
    }

    /// A zone or a scatter rule goes to each piece that it reaches.
    void dealPart(const OldIsland& old, const char* list, const Json& part) {
        const auto give = [&](NewIsland& piece) {
            Json& parts = arrayAt(objectAt(piece.json, "terrain"), list);
            // Two islands that are joined may each have the same rule for all their land.
            if (part.contains("at") || std::count(parts.begin(), parts.end(), part) == 0)
                parts.push_back(part);
        };
        const double reach = numberOr(0, memberOf(part, "radius"));
        const auto reaches = [&](const NewIsland& piece) {
            return !part.contains("at") || piece.distanceFrom(toPoint(part["at"])) < reach;
        };
        if (std::ranges::none_of(pieces_, reaches))
            return give(pieceFor(old, part, reach > 0 ? "circle" : textOf(memberOf(part, "kind"))));
        for (NewIsland& piece : pieces_) {
            if (reaches(piece)) give(piece);
        }
    }

    Edit& edit_;
    std::vector<NewIsland>& pieces_;
    std::optional<Stretch> dock_;  ///< The edge that the first Dock of the island being dealt has gone to.
};

void remarkOnLostMembers(Edit& edit, const Json& first, const Json& other) {
    const Json kept = bareOf(first);
    const Json bare = bareOf(other);
    std::vector<std::string> lost;
    for (const auto& member : bare.items()) {
        const std::string& key = member.key();
        const bool isShape = key == "id" || key == "polygon" || key == "holes" || key == "ground";
        if (!isShape && !member.value().empty() && member.value() != memberOf(kept, key)) lost.push_back(key);
    }
    if (!lost.empty())
        edit.remark("what was {} now has the {} of {}", nameOf(other), listed(lost, lost.size()),
                    nameOf(first));
}

}  // namespace

void reshape(Edit& edit, const std::vector<Thing>& islands, std::vector<Polygon> pieces) {
    std::vector<OldIsland> olds;
    Polygon oldRings;
    for (const Thing thing : islands) {
        OldIsland& old =
            olds.emplace_back(OldIsland{thing.in(edit.document), shoresOf(thing.in(edit.document))});
        oldRings.insert(oldRings.end(), old.shores.rings.begin(), old.shores.rings.end());
    }
    for (Polygon& piece : pieces) piece = asWrittenBefore(std::move(piece), oldRings);
    for (OldIsland& old : olds) {
        if (&old != olds.data())
            remarkOnLostMembers(edit, edit.document["islands"][islands[0].index], old.json);
        pinVolcano(old.json, old.shores.rings);
    }
    if (pieces.front().front() != oldRings.front())
        pinImages(edit, olds.front().json, olds.front().shores.rings);

    std::vector<NewIsland> made;
    for (Polygon& piece : pieces) {
        if (vertexCount(piece) > limit::islandVertices)
            refuse("an island would have {} vertices, but the limit is {}", vertexCount(piece),
                   limit::islandVertices);
        NewIsland& island = made.emplace_back(NewIsland{bareOf(olds.front().json), std::move(piece)});
        writeRings(island.json, island.rings);
    }
    // The city's Dock must come first among the anchors.
    std::stable_partition(olds.begin(), olds.end(), [](const OldIsland& old) { return hasCity(old.json); });
    Dealer dealer(edit, made);
    for (const OldIsland& old : olds) dealer.deal(old, &old == olds.data());

    const std::string id = textOf(made.front().json["id"]);
    Names ids(elementsOf(edit.document, "islands"), {"id"});
    islands.front().in(edit.document) = std::move(made.front().json);
    for (NewIsland& piece : std::span(made).subspan(1)) {
        piece.json["id"] = ids.nextAfter(id);
        keepGroundOf(piece.json, id);
        append(edit, Kind::Island, 0, std::move(piece.json));
    }
    removeAll(edit, {islands.begin() + 1, islands.end()});
}

}  // namespace baker::editing
