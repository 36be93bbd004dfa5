// A file as people really save or type it gives the bytes that the clean file does.
#include <nlohmann/json.hpp>

#include "source/reader/schema.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

constexpr const char* cleanMap = R"({"islands": [
{"id": "马德里", "size": "Big", "cityId": "城市", "harborEdge": 1,
 "polygon": [[0, 0], [200, 0], [200, 200], [0, 200]],
 "anchors": [{"edge": 1, "type": "Dock"}]},
{"id": "b", "size": "Reef", "polygon": [[-90, 0], [-50, 0], [-50, 30]]}
]})";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(has(text, from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// Every member has a description, here or where it is referred to.
void checkDescribed(const Json& schema, const std::string& path) {
    for (const auto& member : schema.at("properties").items()) {
        const Json& target = resolved(member.value());
        CHECK_MESSAGE((member.value().contains("description") || target.contains("description")), path,
                      member.key());
        if (target.contains("properties")) checkDescribed(target, path + member.key() + ".");
    }
}

/// Each of the schema's members is in at least one of the values.
void checkAllUsed(const Json& schema, const std::vector<Json>& values, const std::string& path) {
    for (const auto& member : schema.at("properties").items()) {
        const bool isUsed =
            std::ranges::any_of(values, [&](const Json& value) { return value.contains(member.key()); });
        CHECK_MESSAGE(isUsed, path, member.key());
    }
}

}  // namespace

TEST_CASE("other forms of a map give the same bake") {
    const std::string clean = cleanMap;
    const std::vector<std::string> forms = {
        "\uFEFF" + clean,
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", " // a comment, with \"quotes\"]\n/* and another */"),
        replaced(replaced(clean, "\"harborEdge\"", "\"HARBOREDGE\""), "\"islands\"", "\"Islands\""),
        replaced(replaced(clean, "\"Big\"", "\" big \""), "\"Dock\"", "\"DOCK\""),
        replaced(replaced(clean, ": 1,", ": 1.0,"), "200", "2e2"),
        replaced(clean, R"("id": "b")", R"("id": "b", "cityId": null, "holes": null, "harborWidth": null)"),
        replaced(clean, R"("id": "b")", R"("cityId": "", "id": "b")"),
        replaced(clean, R"({"islands":)", R"({"$schema": "x.json", "settings": null, "islands":)"),
        replaced(replaced(clean, R"({"islands":)", ""), "\n]}", "]"),
        replaced(clean, "马", "\\u9a6c"),
    };
    for (const std::string& form : forms) {
        CAPTURE(form);
        CHECK(codesOf(build(form)) == "");
        // The manifest holds the hash of every other file.
        CHECK(bakedFile(form, ".manifest.json") == bakedFile(clean, ".manifest.json"));
    }
    CHECK(bakedFile(replaced(clean, "-90", "-91"), ".manifest.json") != bakedFile(clean, ".manifest.json"));
}

TEST_CASE("Chinese names come through whole") {
    for (const char* ending : {".land", ".glb", ".svg"}) {
        CHECK(has(bakedFile(cleanMap, ending), "马德里"));
        CHECK(has(bakedFile(cleanMap, ending), "城市"));
    }
}

TEST_CASE("coordinates are rounded to a millimetre, and a closing vertex is dropped") {
    const Build built =
        build(mapText(islandText("a", "Reef", "[[0, 0], [9.0006, 0], [0, 9.0004], [0.0001, 0]]")));
    CHECK(built.map.islands.at(0).outline() == Ring{{0, 0}, {9001, 0}, {0, 9000}});
}

TEST_CASE("the defaults are the game's") {
    const Map map = build("[" + squareIsland() + "]").map;
    const auto values = [&](IslandSize size) {
        const Profile& profile = map.settings.profiles.at(static_cast<std::size_t>(size));
        return std::array{profile.beachWidth, profile.cliffWidth, profile.beachHeight, profile.topHeight};
    };
    CHECK(values(IslandSize::Big) == std::array{18.0, 10.0, 0.6, 8.0});
    CHECK(values(IslandSize::Medium) == std::array{12.0, 7.0, 0.5, 5.0});
    CHECK(values(IslandSize::Small) == std::array{6.0, 4.0, 0.3, 3.0});
    CHECK(values(IslandSize::Reef) == std::array{0.0, 1.0, 0.0, 1.5});
    CHECK(map.settings.hullBottom == -10);
    CHECK(map.settings.hullMaxCorners == 32);
    CHECK(map.settings.cliffSetback == 2);
    CHECK(map.settings.clearances == std::vector{16.0});
    CHECK(map.islands.at(0).safeZoneRadius == 80);
}

TEST_CASE("the schema describes every field, and the commented sample shows every one") {
    checkDescribed(mapSchema(), "");
    checkDescribed(definition("island"), "island.");
    for (const char* name : {"anchor", "beach", "image", "zone", "formation", "scatterRule"})
        checkDescribed(definition(name), name + std::string("."));

    const Json sample = Json::parse(projectFile("samples/every-field.jsonc"), nullptr, true, true);
    std::vector<Json> anchors;
    for (const Json& island : sample["islands"]) {
        for (const Json& anchor : island.value("anchors", Json::array())) anchors.push_back(anchor);
    }
    checkAllUsed(mapSchema(), {sample}, "");
    checkAllUsed(definition("settings"), {sample["settings"]}, "settings.");
    checkAllUsed(definition("island"), sample["islands"], "island.");
    checkAllUsed(definition("anchor"), anchors, "anchor.");

    const Json& terrain = sample["islands"][0]["terrain"];
    const Json& atoll = sample["islands"][1];
    checkAllUsed(definition("material"),
                 {sample["settings"]["materials"]["LandSand"], sample["settings"]["veinMaterials"]["Gold"]},
                 "material.");
    checkAllUsed(definition("beach"), atoll["beaches"], "beach.");
    checkAllUsed(definition("coast"), {atoll["coast"]}, "coast.");
    for (const char* part : {"cliffs", "seabed", "pier", "colors"})
        checkAllUsed(definition("coast")["properties"][part], {atoll["coast"][part]}, "coast.");
    checkAllUsed(definition("terrain"), {terrain}, "terrain.");
    checkAllUsed(definition("image"), {terrain["heightMap"]}, "image.");
    checkAllUsed(definition("zone"), terrain["zones"], "zone.");
    checkAllUsed(definition("formation"), terrain["formations"], "formation.");
    checkAllUsed(definition("scatterRule"), terrain["scatter"], "scatter.");
}

}  // namespace baker::test
