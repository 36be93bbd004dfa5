// Moves, turns, scales and copies things.
#include <map>

#include "source/edit/operations/ground.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

bool liesOn(const Polygon& land, const Json& feature) {
    std::vector<Point> points = pointsIn(memberOf(feature, "polygon")).value_or(Ring());
    if (isPointOnMap(memberOf(feature, "at"))) points.push_back(toPoint(feature["at"]));
    return !points.empty() && std::ranges::all_of(points, [&](Point point) { return covers(land, point); });
}

/// The request's things, and then the features that lie on the land of those that are islands.
std::vector<Thing> thingsWithFeatures(const Edit& edit) {
    std::vector<Thing> things = thingsOf(edit);
    std::set<Thing> taken(things.begin(), things.end());
    const Json::array_t& features = elementsOf(edit.document, "features");
    for (const Thing thing : std::vector(things)) {
        const Json& value = thing.in(edit.document);
        if (!value.is_object() && thing.kind != Kind::Hole)
            refuse("{} is {}; mend that first", thing.pointer(), describe(value));
        if (thing.kind != Kind::Island || features.empty()) continue;
        const Shores shores = shoresOf(value);
        for (std::size_t i = 0; i < features.size() && shores.areSound; ++i) {
            const Thing feature{Kind::Feature, 0, i};
            if (liesOn(shores.rings, features[i]) && taken.insert(feature).second) things.push_back(feature);
        }
    }
    return things;
}

Vec2 centreOf(Json& document, const std::vector<Thing>& things) {
    Box box;
    for (const Thing thing : things) {
        const Json& value = thing.in(document);
        const bool isIsland = thing.kind == Kind::Island;
        box = box.with(isIsland ? boxOf(memberOf(value, "polygon"), Kind::Hole) : boxOf(value, thing.kind));
    }
    return box.isEmpty() ? Vec2() : box.centre();
}

/// Changes the island, or a hole of it, and has what lies along its shores keep to its edges.
void transformShores(Edit& edit, Thing thing, Similarity similarity) {
    Json& island = (thing.isPart() ? thing.owner() : thing).in(edit.document);
    Json& value = thing.in(edit.document);
    Shores shores = shoresOf(island);
    const Json old = value;
    applyTo(value, thing.kind, similarity);
    Shores moved = shoresOf(island);
    if (shores.areSound && !moved.areSound && thing.kind == Kind::Island) {
        // Rounding to centimetres can close a narrow gap.
        similarity.step = 1;
        applyTo(value = old, thing.kind, similarity);
        moved = shoresOf(island);
        if (!moved.areSound) refuse("{} would be too small or too large to keep its shape", nameOf(island));
    }
    const auto sizeOf = [](const Ring& ring) { return ring.size(); };
    if (shores.rings.empty() || !std::ranges::equal(shores.rings, moved.rings, {}, sizeOf, sizeOf)) return;
    shores.rings = std::move(moved.rings);
    if (thing.isPart() || !similarity.isPlainMove()) placeAll(edit, island, shores);
}

/// False for an anchor that is not on the shore.
bool slideAnchor(Json& island, std::size_t index, const Similarity& similarity) {
    const Shores shores = shoresOf(island);
    const std::optional<RingPlace>& place = shores.anchors[index];
    if (!place) return false;
    const Point target = rounded(similarity.of(pointAt(shores.outline(), *place)), 1);
    placeAnchor(island["anchors"][index], shores.outline(), nearestOn(shores.outline(), target));
    return true;
}

/// False for a beach that cannot be read.
bool slideBeach(Json& island, std::size_t index, const Similarity& similarity) {
    const Shores shores = shoresOf(island);
    const std::optional<EdgeRun>& run = shores.beaches[index];
    if (!run) return false;
    const Ring& ring = shores.rings[run->ring];
    for (const auto& member : island["beaches"][index].items()) {
        Json& point = member.value();
        point = jsonOf(rounded(pointAt(ring, nearestOn(ring, similarity.of(toPoint(point))))));
    }
    return true;
}

void transform(Edit& edit, Thing thing, const Similarity& similarity) {
    Json& document = edit.document;
    if (thing.kind == Kind::Anchor && slideAnchor(thing.owner().in(document), thing.index, similarity))
        return;
    if (thing.kind == Kind::Beach && slideBeach(thing.owner().in(document), thing.index, similarity)) return;
    if (thing.kind == Kind::Island) moveGround(document, thing.in(document), similarity);
    if (thing.kind == Kind::Island || thing.kind == Kind::Hole)
        return transformShores(edit, thing, similarity);
    applyTo(thing.in(document), thing.kind, similarity);
}

/// Gives copies names of their own.
class Renamer {
public:
    explicit Renamer(const Json& document)
        : ids_{{Kind::Island, {elementsOf(document, "islands"), {"id"}}},
               {Kind::Feature, {elementsOf(document, "features"), {"id"}}},
               {Kind::Region, {elementsOf(document, "regions"), {"id"}}}},
          cities_(elementsOf(document, "islands"), {"cityId"}),
          signals_(elementsOf(document, "features"), {"signal"}) {}

    void rename(Json& copy, Kind kind) {
        const std::string id = textOf(memberOf(copy, "id"));
        if (id.empty() || !ids_.contains(kind)) return;
        copy["id"] = ids_.at(kind).nextAfter(id);
        if (kind == Kind::Island) keepGroundOf(copy, id);
        if (kind == Kind::Island && hasCity(copy)) copy["cityId"] = cities_.nextAfter(copy["cityId"]);
        if (kind != Kind::Feature) return;
        copy.erase("start");
        newIds_[nameKey(id)] = copy["id"];
        const std::string signal = nameKey(memberOf(copy, "signal"));
        if (!signal.empty()) (memberOf(copy, "kind") == "switch" ? sent_ : heard_).insert(signal);
    }

    /// Features that are copied together are linked to each other, as the first ones are.
    void relink(Json& feature) {
        const std::string to = nameKey(memberOf(feature, "to"));
        if (newIds_.contains(to) && leadsTo(feature, to)) feature["to"] = newIds_[to];
        const std::string signal = nameKey(memberOf(feature, "signal"));
        if (!sent_.contains(signal) || !heard_.contains(signal)) return;
        if (!newSignals_.contains(signal)) newSignals_[signal] = signals_.nextAfter(signal);
        feature["signal"] = newSignals_[signal];
    }

private:
    std::map<Kind, Names> ids_;
    Names cities_, signals_;
    std::map<std::string, std::string> newIds_, newSignals_;
    std::set<std::string> sent_, heard_;
};

}  // namespace

void transformThings(Edit& edit) {
    const Similarity similarity = similarityOf(edit.request, centreOf(edit.document, thingsOf(edit)));
    for (const Thing thing : thingsWithFeatures(edit)) transform(edit, thing, similarity);
}

void copyThings(Edit& edit) {
    const Similarity similarity = similarityOf(edit.request, centreOf(edit.document, thingsOf(edit)));
    Renamer renamer(edit.document);
    std::vector<Thing> copies;
    for (const Thing thing : thingsWithFeatures(edit)) {
        Json copy = thing.in(edit.document);
        renamer.rename(copy, thing.kind);
        // A hole lies on its copy until that has moved, and then no beach could tell the two apart.
        if (thing.kind == Kind::Hole) applyTo(copy, thing.kind, similarity);
        copies.push_back(append(edit, thing.kind, thing.island, std::move(copy)));
        if (thing.kind != Kind::Hole) transform(edit, copies.back(), similarity);
    }
    for (const Thing copy : copies) {
        if (copy.kind == Kind::Feature) renamer.relink(copy.in(edit.document));
    }
}

}  // namespace baker::editing
