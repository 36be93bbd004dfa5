#include "geojson_text.hpp"

namespace baker::test::geojson {
namespace {

/// A row of 100 m cells, one for each object of properties.
Imported cellsWith(const std::vector<std::string>& properties, const ImportOptions& options = {}) {
    std::vector<std::string> cells;
    for (const std::string& each : properties) {
        const double west = 100 * static_cast<double>(cells.size());
        cells.push_back(boxFeature(each, west, 0, west + 100, 100));
    }
    return inMetres(cells, options);
}

const std::vector<std::string> landAndSea = {
    R"({"type": "ocean", "h": 0})", R"({"type": "island", "h": 1.0})", R"({"type": "ocean", "h": 1})",
    R"({"type": "Sand bar", "h": 2})"};

}  // namespace

TEST_CASE("--where picks features that have any value of every key") {
    const auto cellsPicked = [](const std::vector<std::string>& where) {
        return landAreaOf(cellsWith(landAndSea, {.where = where})) / 10'000;
    };
    CHECK(cellsPicked({"type=island"}) == 1);
    CHECK(cellsPicked({"TYPE=Island", "type=sand bar"}) == 2);
    CHECK(cellsPicked({"h=1"}) == 2);
    CHECK(cellsPicked({"h=1", "type=ocean"}) == 1);
    CHECK(cellsWith(landAndSea, {.where = {"type=island"}}).said ==
          "skipped 3 of 4 features, which --where type=island does not pick\n");
}

TEST_CASE("a --where that picks nothing says what the file has") {
    CHECK(has(cellsWith(landAndSea, {.where = {"type=iland"}}).said, R"(did you mean "island"?)"));
    CHECK(has(cellsWith(landAndSea, {.where = {"typ=island"}}).said, R"(did you mean "type"?)"));
    CHECK(has(cellsWith(landAndSea, {.where = {"type=island", "h=2"}}).said, "none matches them all"));
}

TEST_CASE("cells of land and sea are noticed, and the flag is offered") {
    const std::string flags = R"(--where "type=Sand bar" --where type=island takes the land)";
    CHECK(has(cellsWith(landAndSea).said, flags));
    const Imported tooLarge = cellsWith(landAndSea, {.scale = 0.001});
    CHECK(tooLarge.text == "");
    CHECK(has(tooLarge.said, flags));
    CHECK(has(cellsWith({R"({"isWater": true})", R"({"isWater": false})"}).said, "--where isWater=false"));
    const std::vector<std::string> lake = {R"({"natural": "water"})", "{}"};
    CHECK(has(cellsWith(lake).said, "--where natural=null"));
    CHECK(landAreaOf(cellsWith(lake, {.where = {"natural=null"}})) == 10'000);
    CHECK(!has(cellsWith({R"({"type": "hill"})", R"({"type": "island"})"}).said, "water"));
}

TEST_CASE("--crop cuts land at its edge, and leaves out what is beyond") {
    const std::vector<std::string> features = {
        featureOf(
            "{}",
            polygonOf(
                "[[0, 0], [300, 0], [300, 300], [200, 300], [200, 100], [100, 100], [100, 300], [0, 300]]")),
        boxFeature("{}", 1000, 0, 1100, 100), featureOf("{}", geometryOf("Point", "[1050, 50]"))};
    const Imported made = inMetres(features, {.crop = {-50, 200, 500, 500}});
    CHECK(made.map.islands.size() == 2);
    CHECK(landAreaOf(made) == 20'000);
    CHECK(made.said == "skipped what lies outside --crop: 1 polygon, a part of 1 polygon and 1 point\n");
    CHECK(has(inMetres(features, {.crop = {0, 900, 50, 950}}).said, "the land lies within 0,0,1100,300"));
    CHECK(has(inMetres(features, {.crop = {0, 300, 300, 0}}).said, "--crop 0,300,300,0 is not a box"));
}

TEST_CASE("--crop takes a sea of a world file at its true size, across the antimeridian too") {
    const std::string band = polygonOf(rectangle(-180, -80, 180, 80));
    for (const std::vector<double>& crop :
         {std::vector{10.0, 0.0, 10.02, 0.01}, {179.99, 0, -179.99, 0.01}}) {
        const Imported made = imported(band, {.crop = crop});
        REQUIRE(made.map.islands.size() == 1);
        CHECK(isAbout(sizeOf(made.map.islands[0]), {2226.4, 1105.7}));
    }
    CHECK(has(imported(band, {.crop = {0, 0, 5000, 5000}}).said, "is not in degrees"));
}

TEST_CASE("a tangle is refused before it is cropped") {
    std::vector<std::string> star(1001);
    for (int i = 0; i < 1001; ++i) star[i] = fmt::format("[{}, {}]", std::cos(i * 3.1), std::sin(i * 3.1));
    CHECK(has(
        imported(polygonOf(fmt::format("[{}]", fmt::join(star, ","))), {.crop = {0, 0, 0.001, 0.001}}).said,
        "crosses itself more than 10,000 times"));
}

TEST_CASE("a comb is refused before it is cropped or joined") {
    std::string teeth = "[[5000, 0], [0, 0]";
    for (int i = 0; i < 50'000; ++i)
        teeth += fmt::format(", [{}, {}]", i * 0.1, 10 + i % 2 * 1000 + i * 0.01);
    const std::string comb = featureOf("{}", polygonOf(teeth + "]"));
    CHECK(has(inMetres({comb}, {.crop = {0, 0, 100, 100}}).said, "limit of 500,000,000 steps"));
    CHECK(has(inMetres({comb, boxFeature("{}", 0, -50, 50, 0)}).said, "limit of 500,000,000 steps"));
}

TEST_CASE("points are anchors, projected with the land") {
    const Imported made = imported(
        collectionOf({boxFeature("{}", 10, 50, 10.01, 50.01),
                      featureOf(R"({"type": "Dock"})", geometryOf("Point", "[10.005, 50.0001]")),
                      featureOf(R"({"type": "Watchtower"})",
                                geometryOf("MultiPoint", "[[10, 50.005], [10.01, 50.005], [-70, 0]]"))}));
    REQUIRE(made.map.islands.size() == 1);
    CHECK(made.map.islands[0].anchors.size() == 3);
    CHECK(has(made.text, R"("at": [0, -545.)"));
    CHECK(has(made.text, "harborFrom"));
    CHECK(has(made.said, "skipped this point: it is far from all land"));
}

}  // namespace baker::test::geojson
