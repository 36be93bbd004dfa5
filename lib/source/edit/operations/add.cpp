// Adds a thing, with a free id and with values that pass the checks.
#include <map>

#include "base/angles.hpp"
#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "source/edit/operations/conform.hpp"
#include "source/edit/operations/harbor.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/strokes.hpp"
#include "source/edit/operations/values.hpp"
#include "source/reader/read_harbor.hpp"

namespace baker::editing {
namespace {

/// Merges the request's `fields` over a thing.
void mergeFields(const Edit& edit, Json& value, Kind kind) {
    const Json& fields = edit.request["fields"];
    if (fields.is_null()) return;
    value.merge_patch(conformed(fields, schemaOf(kind), "\"fields\""));
    for (const auto& member : fields.items()) {
        if (member.value().is_null()) value.erase(member.key());
    }
}

void finish(Edit& edit, Kind kind, std::size_t island, Json value) {
    mergeFields(edit, value, kind);
    append(edit, kind, island, std::move(value));
}

std::string freeId(const Edit& edit, const char* list, const std::string& stem) {
    return Names(elementsOf(edit.document, list), {"id"}).next(stem);
}

std::size_t mostVerticesOf(Kind kind) { return schemaOf(kind)["properties"]["polygon"]["maxItems"]; }

/// By its area, unless it is too thin to have a top behind that size's beach and cliffs.
const char* sizeFor(const Ring& outline) {
    constexpr std::array<std::pair<const char*, double>, 3> leastAreas = {
        {{"Big", 60'000}, {"Medium", 10'000}, {"Small", 800}}};
    double perimeter = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) perimeter += lengthOf(outline, i);
    const double area = areaOf(outline);
    for (const auto& [size, leastArea] : leastAreas) {
        const Json& profile = definition("settings")["properties"]["profiles"]["properties"][size]["default"];
        // Some point is at least area / perimeter from the shore.
        const double halfCoast =
            profile["cliffWidth"].get<double>() + profile["beachWidth"].get<double>() / 2;
        if (area >= leastArea && area / perimeter > halfCoast) return size;
    }
    return "Reef";
}

void addIsland(Edit& edit) {
    const Ring outline = outlineDrawn(edit, limit::islandVertices);
    finish(edit, Kind::Island, 0,
           {{"id", freeId(edit, "islands", "island")},
            {"size", sizeFor(outline)},
            {"polygon", jsonOf(outline)}});
}

void addAnchor(Edit& edit) {
    // Metres from the outline within which a click means the shore.
    constexpr double shoreReach = 20;
    const Thing island = thingOf(edit, "island", Kind::Island);
    const Shores shores = readableShoresOf(island.in(edit.document));
    const Point at = edit.request.tidyPoint("at");
    Json anchor = {{"type", edit.request.text("type")}};
    if (distanceTo(shores.outline(), at) <= shoreReach && ringNearest(shores.rings, at) == 0 &&
        memberOf(edit.request["fields"], "on").is_null()) {
        placeAnchor(anchor, shores.outline(), nearestOn(shores.outline(), at));
    } else {
        anchor.update({{"at", jsonOf(at)}, {"on", covers(shores.rings, at) ? "ground" : "water"}});
    }
    finish(edit, Kind::Anchor, island.index, std::move(anchor));
}

void addCityTo(Edit& edit) {
    const Thing island = thingOf(edit, "island", Kind::Island);
    addCity(edit, island, edit.request.point("at"));
    mergeFields(edit, island.in(edit.document), Kind::Island);
}

void addBeach(Edit& edit) {
    const Thing island = thingOf(edit, "island", Kind::Island);
    finish(
        edit, Kind::Beach, island.index,
        beachBetween(edit, island.in(edit.document), edit.request.point("from"), edit.request.point("to")));
}

void addZone(Edit& edit) {
    const double radius = edit.request.numberOr(60, "radius", {1, 50'000});
    Json zone = {{"at", jsonOf(edit.request.tidyPoint("at"))}, {"radius", tidy(radius)}};
    // With none of these it would be the same as the ground round it.
    const auto isGiven = [&](const char* key) { return edit.request["fields"].contains(key); };
    if (std::ranges::none_of(std::array{"preset", "relief", "height", "heightMap"}, isGiven))
        zone["preset"] = "hills";
    finish(edit, Kind::Zone, thingOf(edit, "island", Kind::Island).index, std::move(zone));
}

void addFormation(Edit& edit) {
    const Thing island = thingOf(edit, "island", Kind::Island);
    const Shores shores = readableShoresOf(island.in(edit.document));
    const Point at = edit.request.tidyPoint("at");
    Json formation = {{"kind", "stack"}, {"at", jsonOf(at)}};
    mergeFields(edit, formation, Kind::Formation);
    Json sizes = memberOf(schemaOf(Kind::Formation)["x-presets"], textOf(memberOf(formation, "kind")));
    sizes.update(formation);
    const auto sizeOf = [&](const char* key) { return numberOr(0, memberOf(sizes, key)); };
    const FormationPlan rock{.at = at,
                             .forward = directionAt(sizeOf("heading")),
                             .size = {sizeOf("width"), sizeOf("height"), sizeOf("depth")}};
    const auto isOnLand = [&](Point corner) { return covers(shores.rings, corner); };
    // One that is partly off the land would be skipped, unless it stands in the sea.
    if (!isOnLand(at) || !std::ranges::all_of(rock.footprint(), isOnLand)) formation["on"] = "water";
    finish(edit, Kind::Formation, island.index, std::move(formation));
}

/// The start, or else the first. With none, it is the id that the next one will get.
std::string spawnForPortal(Edit& edit) {
    std::string id;
    for (const Json& feature : elementsOf(edit.document, "features")) {
        if (memberOf(feature, "kind") == "spawn" && (id.empty() || memberOf(feature, "start") == true))
            id = textOf(memberOf(feature, "id"));
    }
    return id.empty() ? freeId(edit, "features", "spawn") : id;
}

/// What a kind of feature must have besides its shape.
Json essentialsOf(Edit& edit, const std::string& kind, Vec2 centre) {
    constexpr Vec2 firstLeg{40, 0};
    const Json::array_t& features = elementsOf(edit.document, "features");
    const auto isStart = [](const Json& feature) { return memberOf(feature, "start") == true; };
    if (kind == "spawn" && std::ranges::none_of(features, isStart)) return {{"start", true}};
    if (kind == "portal") return {{"to", spawnForPortal(edit)}};
    if (kind == "switch") return {{"signal", Names(features, {"signal"}).next("signal")}};
    if (kind == "mover") return {{"path", jsonOf(std::array{rounded(centre + firstLeg)})}};
    if (kind == "shop") return {{"items", Json::array()}};
    return Json::object();
}

void addFeature(Edit& edit) {
    const Request& request = edit.request;
    const std::vector<std::string> kinds = schemaOf(Kind::Feature)["properties"]["kind"]["enum"];
    const std::string asked = request.text("featureKind");
    const std::string kind = asked == "gate" ? "barrier" : asked;
    if (std::ranges::count(kinds, kind) == 0)
        refuse(R"("{}" is not a kind of feature; {})", shortened(kind), suggestion(kind, kinds));
    if (kind == "spawn" && request.has("polygon")) refuse("a spawn is a point, so it can have no polygon");

    const Ring shape = request.has("polygon") ? outlineDrawn(edit, mostVerticesOf(Kind::Feature))
                                              : Ring{request.tidyPoint("at")};
    Json feature = essentialsOf(edit, kind, Box::of(shape).centre());
    feature["id"] = freeId(edit, "features", kind == "barrier" ? "gate" : kind);
    feature["kind"] = kind;
    if (shape.size() > 1) {
        feature["polygon"] = jsonOf(shape);
    } else {
        feature["at"] = jsonOf(shape.front());
        if (request.has("radius") && kind != "spawn")
            feature["radius"] = tidy(request.number("radius", {0, 10'000}));
    }
    finish(edit, Kind::Feature, 0, std::move(feature));
}

void addRegion(Edit& edit) {
    finish(edit, Kind::Region, 0,
           {{"id", freeId(edit, "regions", "region")},
            {"polygon", jsonOf(outlineDrawn(edit, mostVerticesOf(Kind::Region)))}});
}

}  // namespace

void addThing(Edit& edit) {
    static const std::map<std::string, void (*)(Edit&)> makers = {
        {"island", addIsland}, {"anchor", addAnchor},       {"city", addCityTo},     {"beach", addBeach},
        {"zone", addZone},     {"formation", addFormation}, {"feature", addFeature}, {"region", addRegion}};
    const std::string kind = edit.request.text("kind");
    const auto maker = makers.find(kind);
    if (maker == makers.end()) refuse(R"("{}" is not a kind of thing that can be added)", shortened(kind));
    maker->second(edit);
}

}  // namespace baker::editing
