// A map that is being edited, and what the reader and the bake make of it.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "geometry/rings.hpp"
#include "source/edit/operations.hpp"
#include "source/reader/map_file.hpp"
#include "support/maps.hpp"

namespace baker::test {

/// Where a shore anchor is, and whether that is on a beach.
struct Mooring {
    Vec2 spot;
    bool isOnBeach = false;
};

inline std::vector<Mooring> mooringsOf(const MapIsland& island) {
    std::vector<Mooring> moorings;
    for (const MapAnchor& anchor : island.anchors) {
        if (!anchor.isFree())
            moorings.push_back(
                {pointAt(island.outline(), {anchor.edge, anchor.t}), island.isBeachEdge(0, anchor.edge)});
    }
    return moorings;
}

/// Metres of shore that are the harbour's or another beach's.
inline double beachLengthOf(const MapIsland& island) {
    double sum = 0;
    for (const RingEdge& edge : edgesOf(island.rings))
        sum += island.isBeachEdge(edge.ring, edge.number) ? length(offset(edge.from, edge.to)) : 0;
    return sum;
}

inline bool isWithinCentimetres(Vec2 a, Vec2 b) { return length(a - b) <= 0.04; }

struct EditedMap {
    Json document;

    explicit EditedMap(const std::string& text) : document(documentOf(text).value()) {}
    static EditedMap ofIslands(const std::string& islands) { return EditedMap("[" + islands + "]"); }

    EditOutcome apply(const std::string& edit) { return applyEdit(document, Json::parse(edit)); }

    /// Why the edit is refused, or nothing if it is not. The map stays as it is.
    std::string refusalOf(const std::string& edit) const {
        try {
            EditedMap(*this).apply(edit);
        } catch (const EditRefused& refusal) {
            return refusal.what();
        }
        return "";
    }

    /// The value there as compact JSON, or "none".
    std::string at(const std::string& pointer) const {
        const Json::json_pointer place(pointer);
        return document.contains(place) ? document[place].dump() : "none";
    }

    MapFile read() const { return {"map.json", document.dump()}; }
    MapIsland island(std::size_t index = 0) const { return read().map().islands.at(index); }
    Build baked() const { return build(document.dump()); }
    std::string problems() const { return codesOf(baked()); }

    /// Where the bake puts an anchor.
    Vec2 standing(std::size_t anchor = 0, std::size_t island = 0) const {
        return toMetres(piecesOf(document.dump()).islands.at(island).anchors.at(anchor).position);
    }
};

/// The most metres by which the ground of `now` differs from that of `was`, over a lattice in a box.
inline double groundChange(const EditedMap& was, const EditedMap& now, const Box& box,
                           const std::function<Vec2(Vec2)>& moved = std::identity()) {
    constexpr int steps = 12;
    const Build before = was.baked();
    const Build after = now.baked();
    double most = 0;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 point = box.min + Vec2{box.size().x * column / steps, box.size().z * row / steps};
            const auto old = before.world().ground(point);
            const auto found = after.world().ground(moved(point));
            most = std::max(most, old && found ? std::abs(old->point.y - found->point.y) : Box::far);
        }
    }
    return most;
}

}  // namespace baker::test
