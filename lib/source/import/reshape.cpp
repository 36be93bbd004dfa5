#include "source/import/reshape.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "geometry/repair.hpp"
#include "source/import/beach.hpp"
#include "source/import/map_text.hpp"
#include "source/import/offers.hpp"
#include "source/import/pairing.hpp"
#include "source/reader/field.hpp"

namespace baker {
namespace {

/// Metres that a shore may move and still be the same shore.
constexpr double shoreLeeway = 30;

class Reshaper {
public:
    Reshaper(const MapIsland& island, const DraftIsland& drafted, Json& document, Remarks& remarks)
        : island_(island),
          drafted_(drafted),
          document_(document),
          entry_(entryAt(island.pointer)),
          remarks_(remarks),
          rings_(drafted.rings),
          shift_(shiftBetween(island.outline(), rings_.front())),
          counterparts_(island.anchors.size()) {}

    void reshape() {
        const std::vector<const DraftAnchor*> newAnchors = pairAnchors();
        keepLagoons();
        placeHarbor(newAnchors);
        const bool isReshaped = rings_.front() != island_.outline();
        if (isReshaped) {
            entry_["polygon"] = draftedJson(rings_.front());
            say("gave a new outline to " + island_.id);
            if (shift_ != Point{}) movePlaces();
        }
        if (!std::equal(rings_.begin() + 1, rings_.end(), island_.rings.begin() + 1, island_.rings.end()))
            entry_["holes"] = draftedHoles(rings_);
        for (std::size_t i = 0; i < island_.anchors.size(); ++i)
            updateAnchor(island_.anchors[i], counterparts_[i], isReshaped);
        for (const DraftAnchor* anchor : newAnchors) {
            entry_["anchors"].push_back(draftedJson(*anchor));
            say(fmt::format("added a {} to {}, at {}", anchor->type, island_.id,
                            coordinates(toMetres(anchor->at))));
        }
    }

private:
    Json& entryAt(const std::string& pointer) { return document_.at(Json::json_pointer(pointer)); }
    void say(std::string message) { remarks_.push_back({std::move(message), {drafted_.pointer}}); }

    Point shoreAt(RingPlace old) const { return toGrid(pointAt(island_.outline(), old)) + shift_; }
    RingPlace placeFor(RingPlace old) const { return nearestOn(rings_.front(), shoreAt(old)); }
    double driftAt(RingPlace old) const { return distanceTo(rings_.front(), shoreAt(old)); }
    Point spotOf(const MapAnchor& anchor) const {
        return anchor.isByPosition ? anchor.at + shift_ : shoreAt({anchor.edge, anchor.t});
    }

    bool hasLostItsGround(const MapAnchor& anchor) const {
        if (!anchor.isFree()) return driftAt({anchor.edge, anchor.t}) > shoreLeeway;
        return covers(rings_, spotOf(anchor)) != covers(island_.rings, anchor.at);
    }

    /// Each drafted anchor is the nearest of its type that the map has to spare. Gives those that are left
    /// over.
    std::vector<const DraftAnchor*> pairAnchors() {
        std::vector<std::tuple<std::int64_t, std::size_t, std::size_t>> pairs;
        for (std::size_t i = 0; i < island_.anchors.size(); ++i) {
            for (std::size_t k = 0; k < drafted_.anchors.size(); ++k) {
                if (island_.anchors[i].type == drafted_.anchors[k].type)
                    pairs.emplace_back(squaredDistance(spotOf(island_.anchors[i]), drafted_.anchors[k].at), i,
                                       k);
            }
        }
        std::ranges::sort(pairs);
        std::vector<const DraftAnchor*> left;
        for (const DraftAnchor& anchor : drafted_.anchors) left.push_back(&anchor);
        for (const auto& [gap, i, k] : pairs) {
            if (counterparts_[i] == nullptr) counterparts_[i] = std::exchange(left[k], nullptr);
        }
        std::erase(left, nullptr);
        return left;
    }

    /// A lagoon that lies wholly in the new land is the map's own.
    void keepLagoons() {
        for (std::size_t i = 1; i < island_.rings.size(); ++i) {
            Ring lagoon = island_.rings[i];
            for (Point& vertex : lagoon) vertex = vertex + shift_;
            if (std::ranges::count(rings_, lagoon) > 0) continue;
            const std::string name =
                fmt::format("the lagoon of {} at {}", island_.id, coordinates(Box::of(lagoon).centre()));
            rings_.push_back(std::move(lagoon));
            const bool fits = isValid(rings_);
            if (!fits) rings_.pop_back();
            say(fits ? fmt::format("kept {}, which only the map has", name)
                     : fmt::format("took out {}, which meets a shore of the drawing", name));
        }
    }

    /// Beaches, images, zones, formations and patches of scatter are placed on the map, and not on their
    /// island.
    void movePlacesIn(Json& value) const {
        if (value.is_primitive()) return;
        for (const char* key : {"at", "from", "to", "via"}) {
            if (value.contains(key)) value[key] = draftedJson(toPoint(value[key]) + shift_);
        }
        for (Json& part : value) movePlacesIn(part);
    }

    void movePlaces() {
        for (const char* key : {"beaches", "terrain"}) {
            if (entry_.contains(key)) movePlacesIn(entry_[key]);
        }
        if (!island_.terrain) return;
        Json& origin = entry_["ground"]["at"];
        const Vec2 moved = (origin.is_null() ? Vec2{} : Vec2{origin[0], origin[1]}) + toMetres(shift_);
        origin = Json::parse(coordinates(moved));
    }

    bool namesHarbor() const {
        return island_.harborIsByPosition || entry_.contains("harborEdge") || entry_.contains("harborWidth");
    }

    void placeHarbor(const std::vector<const DraftAnchor*>& newAnchors) {
        const auto dock = std::ranges::find(island_.anchors, dockType, &MapAnchor::type);
        const bool hasDock = dock != island_.anchors.end();
        const DraftAnchor* drawn =
            hasDock ? counterparts_[static_cast<std::size_t>(dock - island_.anchors.begin())] : nullptr;
        const auto newDock = std::ranges::find(newAnchors, dockType, &DraftAnchor::type);
        if (!hasDock && !namesHarbor() && newDock != newAnchors.end())
            return writeHarbor(cutBeachRound(rings_, (*newDock)->at), true);
        if (island_.harborWidth == 0) return;
        const bool isLost = hasDock && hasLostItsGround(*dock) && island_.isHarborEdge(dock->edge);
        const Beach beach =
            isLost ? cutBeachRound(rings_, drawn != nullptr ? drawn->at : spotOf(*dock)) : sameBeach(hasDock);
        if (isLost || rings_.front() != island_.outline()) writeHarbor(beach, island_.harborIsByPosition);
    }

    /// It may add vertices to the new outline, but not for a beach that the designer never asked for.
    Beach sameBeach(bool hasDock) {
        const std::size_t count = island_.outline().size();
        if (island_.harborWidth == count) return {0, rings_.front().size()};
        const RingPlace middle{(island_.harborEdge + island_.harborWidth / 2) % count, 0.5};
        if (!hasDock && !namesHarbor()) return {placeFor(middle).edge};
        if (!hasDock && driftAt(middle) > shoreLeeway)
            say(fmt::format("the shore of the harbour of {} is gone, so it moves {} to the nearest",
                            island_.id, metres(std::round(driftAt(middle)))));
        RingPlace from = placeFor({island_.harborEdge, 0});
        RingPlace to = placeFor({(island_.harborEdge + island_.harborWidth - 1) % count, 1});
        if (isCounterClockwise(rings_.front()) != isCounterClockwise(island_.outline())) std::swap(from, to);
        return cutBeach(rings_, from, to);
    }

    void writeHarbor(Beach beach, bool isByPosition) {
        if (isByPosition) {
            const auto [from, to] = endsOf(rings_.front(), beach);
            entry_["harborFrom"] = draftedJson(from);
            entry_["harborTo"] = draftedJson(to);
            return;
        }
        if (beach.firstEdge != island_.harborEdge) entry_["harborEdge"] = beach.firstEdge;
        if (beach.width != island_.harborWidth) entry_["harborWidth"] = beach.width;
    }

    void moveAnchor(const MapAnchor& anchor, Point spot) {
        if (anchor.isByPosition) {
            if (spot != anchor.at) entryAt(anchor.pointer)["at"] = draftedJson(spot);
            return;
        }
        const RingPlace place = nearestOn(rings_.front(), spot);
        if (place.edge != anchor.edge) entryAt(anchor.pointer)["edge"] = place.edge;
        if (std::abs(place.t - anchor.t) * lengthOf(rings_.front(), place.edge) > 0.002)
            entryAt(anchor.pointer)["t"] = std::round(place.t * 1e7) / 1e7;
    }

    void updateAnchor(const MapAnchor& anchor, const DraftAnchor* drawn, bool isReshaped) {
        constexpr double sameSpot = 1000;  // Millimetres.
        const std::string name = fmt::format("the {} of {}", anchor.type, island_.id);
        const bool isLost = hasLostItsGround(anchor);
        const bool follows = isLost && drawn != nullptr;
        if (isReshaped || follows) moveAnchor(anchor, follows ? drawn->at : spotOf(anchor));
        if (isLost)
            say(fmt::format(
                "the ground of {} at {} is gone; {}", name, coordinates(toMetres(spotOf(anchor))),
                follows ? "moved it to where the drawing has it" : "give it a new place in the map"));
        if (drawn == nullptr) return;
        if (!follows && distance(spotOf(anchor), drawn->at) > sameSpot)
            return say(
                fmt::format("kept {} where the map has it, and left out the drawing's at {}; if that is "
                            "another, add it to the map",
                            name, coordinates(toMetres(drawn->at))));
        for (const auto& field : drawn->fields.items()) {
            if (anchor.isByPosition || field.key() == "properties")
                offerMember({entryAt(anchor.pointer), name, drafted_.pointer}, field.key(), field.value(),
                            remarks_);
        }
    }

    const MapIsland& island_;
    const DraftIsland& drafted_;
    Json& document_;
    Json& entry_;  ///< The island, in the document.
    Remarks& remarks_;
    Polygon rings_;
    Point shift_;
    std::vector<const DraftAnchor*>
        counterparts_;  ///< For each of the map's anchors, the drawing's, or null.
};

}  // namespace

void reshapeIsland(const MapIsland& island, const DraftIsland& drafted, Json& document, Remarks& remarks) {
    Reshaper(island, drafted, document, remarks).reshape();
}

}  // namespace baker
