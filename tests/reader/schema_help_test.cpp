// The editor's panel shows each field with its unit and help.
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <set>

#include "source/reader/schema.hpp"

namespace baker::test {
namespace {

/// Counts, shares, multiples, and numbers in units that the game or a source chooses.
const std::set<std::string> bareNumbers = {"import/scale",
                                           "import/crop",
                                           "import/centre",
                                           "island/harborEdge",
                                           "island/harborWidth",
                                           "anchor/edge",
                                           "anchor/t",
                                           "color",
                                           "material/roughness",
                                           "turrets/count",
                                           "coast/seed",
                                           "coast/beachShare",
                                           "coast/downsHeight",
                                           "coast/cliffs/bayHeight",
                                           "coast/cliffs/headlandHeight",
                                           "coast/cliffs/boulders",
                                           "terrain/seed",
                                           "ground/scale",
                                           "image/range",
                                           "relief/octaves",
                                           "relief/persistence",
                                           "relief/roughness",
                                           "relief/ridges",
                                           "relief/warp",
                                           "zone/blend",
                                           "vein/share",
                                           "formation/roughness",
                                           "scatterRule/scale",
                                           "scatterRule/clumping",
                                           "feature/cost",
                                           "feature/value",
                                           "feature/friction",
                                           "feature/bounce",
                                           "shopItem/price",
                                           "shopItem/value",
                                           "settings/hull/maxCorners",
                                           "settings/streaming/hops",
                                           "settings/impact/baseDamage",
                                           "settings/steering/weight",
                                           "settings/steering/throttle",
                                           "settings/steering/minTurn",
                                           "settings/wander/attempts"};

const std::set<std::string> knownUnits = {"m", "°", "s", "m/s", "m/s²", "/s", "/ha", "MB", "cells"};

void checkHelpWithin(const Json& schema, const std::string& path) {
    CAPTURE(path);
    const Json type = schema.value("type", Json());
    if (std::count(type.begin(), type.end(), "number") + std::count(type.begin(), type.end(), "integer") > 0)
        CHECK(knownUnits.contains(schema.value("x-unit", "")) != bareNumbers.contains(path));
    for (const char* part : {"items", "additionalProperties"}) {
        if (schema.contains(part) && schema[part].is_object()) checkHelpWithin(schema[part], path);
    }
    if (!schema.contains("properties")) return;
    for (const auto& member : schema["properties"].items()) {
        const std::string name = path.empty() ? member.key() : path + "/" + member.key();
        CAPTURE(name);
        CHECK(member.value()
                  .value("description", resolved(member.value()).value("description", ""))
                  .ends_with("."));
        checkHelpWithin(member.value(), name);
    }
}

}  // namespace

TEST_CASE("each field of the schema has help, and each measure a unit") {
    checkHelpWithin(mapSchema(), "");
    for (const auto& kind : mapSchema()["definitions"].items()) checkHelpWithin(kind.value(), kind.key());
}

}  // namespace baker::test
