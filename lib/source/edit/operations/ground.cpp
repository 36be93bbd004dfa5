#include "source/edit/operations/ground.hpp"

#include "base/angles.hpp"
#include "base/wording.hpp"
#include "source/edit/operations/conform.hpp"
#include "source/edit/operations/values.hpp"
#include "source/reader/read_image.hpp"
#include "source/reader/volcano_preset.hpp"

namespace baker::editing {
namespace {

const Json& coastOfMap(const Json& document) { return memberOf(memberOf(document, "settings"), "coast"); }

bool hasNaturalCoast(const Json& document, const Json& island) {
    const Json& coast = island.contains("coast") ? island["coast"] : coastOfMap(document);
    return coast.is_object() ? memberOf(coast, "style") != "plain" : coast.is_string() && coast != "plain";
}

bool hasTerrain(const Json& island) {
    const Json& terrain = memberOf(island, "terrain");
    return !terrain.is_null() && terrain != "flat";
}

bool hasNoise(const Json& document, const Json& island) {
    return island.contains("ground") || hasTerrain(island) || hasNaturalCoast(document, island);
}

GroundFrame frameOf(const Json& island) {
    const Json& ground = memberOf(island, "ground");
    const Json::array_t& at = elementsOf(ground, "at");
    return {.origin = at.size() == 2 ? Vec2{numberOr(0, at[0]), numberOr(0, at[1])} : Vec2(),
            .forward = directionAt(numberOr(0, memberOf(ground, "heading"))),
            .scale = std::max(numberOr(1, memberOf(ground, "scale")), 1e-6)};
}

/// Sets members of the frame, and leaves out all that is at its default.
void writeGround(Json& island, const Json& changes) {
    const Json defaults = {{"at", {0, 0}}, {"heading", 0}, {"scale", 1}, {"id", memberOf(island, "id")}};
    Json& ground = objectAt(island, "ground");
    for (const auto& member : changes.items()) {
        ground[member.key()] = member.value();
        if (member.value() == defaults[member.key()]) ground.erase(member.key());
    }
    if (ground.empty()) island.erase("ground");
}

void turnSwell(const Json& document, Json& island, const Similarity& similarity) {
    const double ofMap = numberOr(definition("coast")["properties"]["windward"]["default"],
                                  memberOf(coastOfMap(document), "windward"));
    Json& coast = objectAt(island, "coast");
    coast["windward"] = similarity.ofHeading(numberOr(ofMap, memberOf(coast, "windward")));
    if (coast["windward"] == Similarity().ofHeading(ofMap)) coast.erase("windward");
    if (coast.empty() && hasNaturalCoast(document, Json::object())) island.erase("coast");
}

}  // namespace

void moveGround(const Json& document, Json& island, const Similarity& similarity) {
    if (!hasNoise(document, island)) return;
    const Json& ground = memberOf(island, "ground");
    const Vec2 origin = similarity.of(frameOf(island).origin);
    const int decimals = similarity.isPlainMove() ? 3 : 2;
    writeGround(island, {{"at", {tidy(origin.x, decimals), tidy(origin.z, decimals)}},
                         {"heading", similarity.ofHeading(numberOr(0, memberOf(ground, "heading")))},
                         {"scale", tidy(numberOr(1, memberOf(ground, "scale")) * similarity.scale, 9)}});
    if (similarity.turn != 0 && hasNaturalCoast(document, island)) turnSwell(document, island, similarity);
}

void keepGroundOf(Json& island, const std::string& oldId) {
    // A natural coast takes no seed from the id.
    if (!hasTerrain(island)) return;
    const std::string seed = textOf(memberOf(memberOf(island, "ground"), "id"));
    writeGround(island, {{"id", seed.empty() ? oldId : seed}});
}

void pinVolcano(Json& island, const Polygon& rings) {
    const Json& given = memberOf(island, "terrain");
    if (given != "volcano" && memberOf(given, "preset") != "volcano") return;
    Json zone = volcanoPlaceOn(rings, frameOf(island));
    Json terrain = definition("terrain")["x-presets"]["volcano"];
    terrain.merge_patch(terrainRoundVolcano(zone["radius"], frameOf(island)));
    terrain.merge_patch(objectAt(island, "terrain"));
    terrain.erase("preset");
    const auto isVolcano = [](const Json& other) { return memberOf(other, "preset") == "volcano"; };
    if (std::ranges::none_of(elementsOf(terrain, "zones"), isVolcano)) {
        zone["preset"] = "volcano";
        Json& zones = arrayAt(terrain, "zones");
        zones.insert(zones.begin(), std::move(zone));
    }
    island["terrain"] = conformed(terrain, definition("terrain"), "terrain");
}

void pinImages(Edit& edit, Json& island, const Polygon& rings) {
    MapIsland plan;
    plan.rings = rings;
    const auto pin = [&](Json& holder, const char* key) {
        if (!holder.contains(key)) return;
        Json& image = objectAt(holder, key);
        const Faults none;
        // The map's handedness turns an image over, and leaves its place alone.
        const std::optional<PlacedImage> placed =
            ImagePlacer(plan, Handedness::Left).overIsland(Field(holder, none)[key]);
        if (!placed) return;
        image["at"] = jsonOf(image.contains("at") ? toPoint(image["at"]) : rounded(placed->centre));
        if (image.contains("width")) return;
        image["width"] = tidy(std::max(2 * std::max(placed->reach.x, placed->reach.z), 1.0));
        edit.remark("the {} of {} now has a width of {}, which keeps it in place if it is square", key,
                    nameOf(island), metres(image["width"]));
    };
    if (!memberOf(island, "terrain").is_object()) return;
    Json& terrain = island["terrain"];
    // Masks lie as the height map does.
    if (terrain.contains("heightMap")) return pin(terrain, "heightMap");
    for (std::size_t i = 0; i < elementsOf(terrain, "scatter").size(); ++i)
        pin(terrain["scatter"][i], "mask");
}

}  // namespace baker::editing
