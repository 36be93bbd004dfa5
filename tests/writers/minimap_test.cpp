#include "support/maps.hpp"

namespace baker::test {

TEST_CASE("the minimap has +x to the right, and is seen from above in either handedness") {
    const std::string island =
        squareIsland(R"("cityId": "c", "anchors": [{"edge": 0, "t": 0.25, "type": "Dock"}])");
    const std::string left = bakedFile(mapText(island), ".svg");
    CHECK(has(left, R"(d="M0 0L200 0L200 -200L0 -200Z")"));
    CHECK(has(left, R"(<circle cx="50" cy="-18" r="80" fill="none" stroke="#4dccff"/>)"));
    CHECK(has(left, R"(stroke="#99804d" stroke-opacity="0.8")"));
    const std::string right = bakedFile(mapText(island, R"({"handedness": "right"})"), ".svg");
    CHECK(has(right, R"(d="M0 0L200 0L200 200L0 200Z")"));
    CHECK(has(right, R"(cx="50" cy="18")"));
}

TEST_CASE("a designer's text stays text in the minimap") {
    const std::string svg = bakedFile(
        mapText(
            squareIsland(R"("cityId": "</title><b> & \u0001", "anchors": [{"edge": 0, "type": "Dock"}])")),
        ".svg");
    CHECK(has(svg, "<title>&lt;/title&gt;&lt;b&gt; &amp; \\u0001</title>"));
}

}  // namespace baker::test
