#include <fmt/format.h>

#include <numbers>

#include "geometry/overlay.hpp"
#include "support/imports.hpp"

namespace baker::test {
namespace {

Imported ofSvg(const std::string& body, const std::string& page = R"(viewBox="0 0 1000 1000")",
               double scale = 1) {
    return imported("<svg xmlns=\"http://www.w3.org/2000/svg\" " + page + ">" + body + "</svg>", scale);
}

/// For each island, its id, the box round it in the drawing's coordinates, and its area to 10 m².
std::string landIn(const Imported& made) {
    std::vector<std::string> islands;
    for (const MapIsland& island : made.map.islands) {
        const Box box = Box::of(island.outline());
        islands.push_back(fmt::format("{} {},{} {},{} {}", island.id, std::lround(box.min.x),
                                      std::lround(-box.max.z), std::lround(box.max.x),
                                      std::lround(-box.min.z), std::lround(areaOf(island.rings) / 10) * 10));
    }
    return islands.empty() ? made.said : fmt::format("{}", fmt::join(islands, "; "));
}

double svgArea(const std::string& body) { return areaOf(ofSvg(body).map.islands.at(0).rings); }

std::string svgSquare(int x, int y, int side, const std::string& more = "") {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" {}/>)", x, y, side, side, more);
}

std::string timesOver(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace

TEST_CASE("an SVG path keeps its vertices and their order, with y turned up") {
    const Imported made = ofSvg(R"(<path d="M10 20L310 40 280 300l-250-30Z"/>)");
    CHECK(made.said == "");
    CHECK(made.map.islands.at(0).outline() ==
          Ring{{10'000, -20'000}, {310'000, -40'000}, {280'000, -300'000}, {30'000, -270'000}});
}

TEST_CASE("SVG curves and basic shapes have their true areas") {
    constexpr double pi = std::numbers::pi;
    const std::pair<const char*, double> cases[] = {
        {R"(<circle cx="200" cy="200" r="100"/>)", pi * 1e4},
        {R"(<ellipse cx="200" cy="200" rx="10%" ry="50"/>)", pi * 5e3},
        {R"(<rect width="200." height="100" rx="40"/>)", 2e4 - (4 - pi) * 1600},
        {R"(<rect width="200" height="100" rx="900"/>)", pi * 5e3},
        {R"(<polygon points="0,0 100,0 0,100"/>)", 5e3},
        {R"(<path d="M0 200Q150 0 300 200z"/>)", 2e4},
        {R"(<path d="M0 200q75-100 150 0t150 0v200H0z"/>)", 6e4},
        {R"(<path d="M0 200c0-100 200-100 200 0s-200 100-200 0"/>)", 24e3},
        {R"(<path d="M200 200h100a100 100 0 11-100-100z"/>)", pi * 7500},
        {R"(<path d="M200 200h100a100 100 0 00-100-100z"/>)", pi * 2500},
        {R"(<path d="M0 200a1 1 0 0 1 200 0z"/>)", pi * 5e3},
        {R"(<path d="M0 0h100a0 0 0 0 1 0 100z"/>)", 5e3}};
    for (const auto& [body, area] : cases) CHECK(svgArea(body) == doctest::Approx(area).epsilon(0.003));
}

TEST_CASE("SVG transforms, units and viewports place a shape as a browser does") {
    const std::string square = svgSquare(0, 0, 100);
    const auto within = [&](const std::string& transform) {
        return landIn(ofSvg("<g transform=\"" + transform + "\">" + square + "</g>"));
    };
    CHECK(within("translate(300 100) rotate(90) scale(2,1)") == "island-1 200,100 300,300 20000");
    CHECK(within("matrix(1 0 0 .5.5e3-20)") == "island-1 500,-20 600,30 5000");
    CHECK(within("skewX(45)") == "island-1 0,0 200,100 10000");
    CHECK(landIn(ofSvg(svgSquare(0, 0, 100, "style='transform: translate(10px, 20px)'"))) ==
          "island-1 10,20 110,120 10000");
    CHECK(has(ofSvg(svgSquare(0, 0, 100, "transform='spin(3)'")).said, "skipped the transform \"spin(3)\""));

    const Imported inches = ofSvg(square, R"(width="10in" height="10in" viewBox="-50 0 480 480")");
    CHECK(landIn(inches) == "island-1 100,0 300,200 40000");
    CHECK(has(inches.said, "--scale 2 makes that unit a metre"));
    const auto nested = [&](const std::string& more) {
        return landIn(ofSvg("<svg x='100' width='400' height='200' viewBox='0 0 100 100' " + more + ">" +
                            square + "</svg>"));
    };
    CHECK(nested("") == "island-1 200,0 400,200 40000");
    CHECK(nested("preserveAspectRatio='xMinYMin slice'") == "island-1 100,0 500,200 80000");
    CHECK(nested("preserveAspectRatio='xMinYMin slice' overflow='visible'") ==
          "island-1 100,0 500,400 160000");
}

TEST_CASE("the fill rule makes a subpath a hole, more land, or a further island") {
    const std::string outer = "<path id='a' d='M0 0h300v300H0z";
    CHECK(landIn(ofSvg(outer + "M100 100h100v100H100z'/>")) == "a 0,0 300,300 90000");
    CHECK(landIn(ofSvg(outer + "M100 100h100v100H100z' fill-rule='evenodd'/>")) == "a 0,0 300,300 80000");
    CHECK(landIn(ofSvg(outer + "M100 100v100h100V100zM130 130h40v40h-40z'/>")) ==
          "a 0,0 300,300 80000; a-2 130,130 170,170 1600");
    CHECK(landIn(ofSvg(outer + "M200 0h200v300H200z'/>")) == "a 0,0 400,300 120000");
}

TEST_CASE("SVG ids come from labels, and never from the names that editors make up") {
    const auto idOf = [](const std::string& more) {
        return ofSvg(svgSquare(0, 0, 100, more)).map.islands.at(0).id;
    };
    CHECK(idOf("id='rect123' inkscape:label='Tortuga'") == "Tortuga");
    CHECK(idOf("id='Isle_2' data-name='Great Isle'") == "Great Isle");
    CHECK(idOf("id='_x32__Rocks_1_'") == "2_Rocks");
    CHECK(idOf("id='bg'") == "bg");
    CHECK(idOf("id='caf\xe9'") == "caf\uFFFD");
    for (const char* id : {"path123-4", "Vector 12", "Rectangle_3", "SVGID_1_"})
        CHECK(idOf(fmt::format("id='{}'", id)) == "island-1");
    CHECK(ofSvg("<circle r='50'><title>Skye</title></circle>").map.islands.at(0).id == "Skye");

    const Imported group =
        ofSvg("<g id='Keys' data-size='Reef'>" + svgSquare(0, 0, 100) + svgSquare(200, 0, 200) + "</g>");
    CHECK(landIn(group) == "Keys 200,0 400,200 40000; Keys-2 0,0 100,100 10000");
    CHECK(group.map.islands.at(0).size == IslandSize::Reef);
    CHECK(group.said == "");
}

TEST_CASE("what is hidden or is no outline is named with its line") {
    const Imported made = ofSvg(
        svgSquare(0, 0, 100) +
        "\n<g inkscape:groupmode='layer' inkscape:label='Sketch' style='display:none'>" +
        svgSquare(200, 0, 100) + "</g>\n<text>Hi</text><image/>" + svgSquare(400, 0, 100, "opacity='0'") +
        svgSquare(600, 0, 100, "fill='none'") + "<path d='M0 500h90v90' fill='none' stroke='red'/>" +
        "<path d='M0 700h100v100z L oops'/><use href='other.svg#a'/>");
    CHECK(landIn(made) == "island-1 0,0 100,100 10000; island-2 0,700 100,800 5000");
    CHECK(made.remarks.at(0).place.line == 2);
    for (const char* part :
         {"the layer \"Sketch\": it is hidden", "text is no outline", "a picture is no outline",
          "this rect: it is hidden", "neither a fill nor a stroke", "it is open",
          "up to its mistake, at \"L oops\"", "\"other.svg#a\" is not in this file"})
        CHECK(has(made.said, part));
}

TEST_CASE("CSS outranks attributes, and the more specific rule wins") {
    const auto shows = [](const std::string& css, const std::string& more = "") {
        return !ofSvg("<style>" + css + "</style><g class='x'><g>" +
                      svgSquare(0, 0, 100, "id='i' class='a b' " + more) + "</g></g>")
                    .text.empty();
    };
    CHECK(!shows("/* } */ .z, .b { fill: none }", "fill='red'"));
    CHECK(shows(".b{fill:none}", "style='fill:red'"));
    CHECK(!shows(".b{fill:none !important}", "style='fill:red'"));
    CHECK(shows("#i{display:inline} rect.a.b{display:none}"));
    CHECK(!shows("<![CDATA[.x rect{display:none}]]>"));
    CHECK(shows(".x > rect{display:none}"));
    CHECK(!shows(".x{visibility:hidden}"));
    CHECK(shows(".x{visibility:hidden}", "visibility='visible'"));
    CHECK(has(ofSvg("<style>rect:first-child{fill:none}</style>").said,
              "skipped the CSS rule for \"rect:first-child\""));
}

TEST_CASE("the background is the sea, and water that is painted on land is cut out of it") {
    const std::string sea = "<rect width='100%' height='100%' fill='#000'/>";
    const std::string land = svgSquare(100, 100, 300, "id='a' fill='green'");
    CHECK(has(ofSvg(sea + land).said, "it fills the page"));
    for (const char* lake : {"fill='black'", "fill='#48f'", "fill='red' id='Lake_2'"})
        CHECK(landIn(ofSvg(sea + land + svgSquare(200, 200, 100, lake))) == "a 100,100 400,400 80000");
    CHECK(landIn(ofSvg(sea + land + svgSquare(350, 200, 100))) == "a 100,100 400,400 85000");
    CHECK(landIn(ofSvg(sea + land + svgSquare(200, 200, 100) + svgSquare(230, 230, 40, "fill='green'"))) ==
          "a 100,100 400,400 80000; island-1 230,230 270,270 1600");
    CHECK(landIn(ofSvg("<g id='Ocean'>" + sea + svgSquare(0, 0, 100, "fill='red'") + "</g>")) ==
          "Ocean 0,0 100,100 10000");
    CHECK(landIn(ofSvg(sea)) == "island-1 0,0 1000,1000 1000000");
    CHECK(ofSvg(svgSquare(0, 0, 1000) + svgSquare(1010, 0, 20), "").map.islands.size() == 2);
    CHECK(landIn(ofSvg(svgSquare(0, 0, 100, "fill='white'"))) == "island-1 0,0 100,100 10000");
}

TEST_CASE("blue is water as shallows under an island or a ripple on a lake, and land elsewhere") {
    const std::string land = svgSquare(100, 100, 300, "id='a' fill='green'");
    CHECK(landIn(ofSvg(svgSquare(50, 50, 400, "fill='#8cf'") + land)) == "a 100,100 400,400 90000");
    const std::string lake = svgSquare(200, 200, 100, "fill='#48f'");
    const std::string ripple = svgSquare(230, 230, 20, "fill='#8cf'");
    const std::string reeds = svgSquare(190, 190, 20, "fill='olive'");
    CHECK(landIn(ofSvg(land + lake + ripple + reeds)) == "a 100,100 400,400 80000");
    CHECK(ofSvg(land + svgSquare(500, 100, 100, "fill='blue'")).map.islands.size() == 2);
}

TEST_CASE("a closed line is a coast, and what only adorns land is skipped unless it is labelled") {
    const std::string line = "fill='none' stroke='black'";
    const std::string land = svgSquare(100, 100, 300, "fill='green'");
    const std::string alone = "island-1 100,100 400,400 90000";
    CHECK(landIn(ofSvg(svgSquare(100, 100, 300, line))) == alone);
    CHECK(landIn(ofSvg(land + svgSquare(100, 100, 300, line))) == alone);
    CHECK(landIn(ofSvg(svgSquare(80, 80, 340, line) + land)) == alone);
    const Imported wooded = ofSvg(land + svgSquare(200, 200, 50, "fill='brown'"));
    CHECK(landIn(wooded) == alone);
    CHECK(has(wooded.said, "it lies wholly on other land"));
    CHECK(ofSvg(land + svgSquare(200, 200, 50, "id='hill'")).map.islands.size() == 2);
    const Imported port = ofSvg(land + "<circle id='Dock' cx='100' cy='250' r='5'/>");
    CHECK(landIn(port) == alone);
    CHECK(has(port.text, "\"Dock\""));
}

TEST_CASE("definitions show only through use, and clip paths and masks cut them") {
    const std::string defs = "<defs>" + svgSquare(0, 0, 100, "id='rock'") +
                             "<symbol id='s' viewBox='0 0 100 100'><use href='#rock'/></symbol></defs>";
    CHECK(landIn(ofSvg(defs + "<use id='a' xlink:href='#rock' x='100' transform='scale(2)'/><use id='b' "
                              "href='#s' width='50' height='50'/>")) ==
          "a 200,0 400,200 40000; b 0,0 50,50 2500");
    CHECK(landIn(ofSvg(defs +
                       "<clipPath id='c'><use href='#rock'/></clipPath><g transform='translate(200)' "
                       "clip-path='url(#c)'>" +
                       svgSquare(50, 50, 100) + "</g>")) == "island-1 250,50 300,100 2500");
    CHECK(landIn(ofSvg(
              "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath>" +
              svgSquare(100, 100, 200, "clip-path='url(#c)'"))) == "island-1 100,100 200,300 20000");
    CHECK(landIn(ofSvg("<mask id='m'>" + svgSquare(0, 0, 200, "fill='white'") + svgSquare(50, 50, 100) +
                       "</mask>" + svgSquare(0, 0, 300, "mask='url(#m)'"))) == "island-1 0,0 200,200 30000");
    CHECK(has(ofSvg("<g id='g'>" + svgSquare(0, 0, 100) + "<use href='#g'/></g>").said,
              "refers to something that holds it"));
}

TEST_CASE("Illustrator's entities, private data and UTF-16 are read") {
    const std::string text =
        R"(<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "x"><!ENTITY st0 "fill-rule:evenodd;">]>
        <svg xmlns:i="&ns;"><switch><foreignObject requiredExtensions="&ns;"/><g>
        <path style="&st0;" d="M0 0h300v300H0zM100 100h100v100H100z"/></g></switch><i:pgf>data</i:pgf></svg>)";
    std::string wide = "\xff\xfe";
    for (const char c : text) wide += {c, '\0'};
    for (const std::string& bytes : {text, wide}) {
        const Imported made = imported(bytes);
        CHECK(landIn(made) == "island-1 0,0 300,300 80000");
        CHECK(made.said == "");
    }
}

TEST_CASE("a filter is named, since it may move a shore in the picture") {
    const Imported made = ofSvg(svgSquare(0, 0, 100, "id='rough' style='filter: url(#waves)'") +
                                svgSquare(200, 0, 100, "id='plain' filter='none'"));
    CHECK(has(made.said, R"(read the rect "rough" without its filter)"));
    CHECK(!has(made.said, "plain"));
}

TEST_CASE("an SVG file that asks for too much is refused") {
    std::string clones = "<defs><g id='g0'/>";
    std::string entities = "<!DOCTYPE svg [<!ENTITY e0 'lol'>";
    for (int i = 1; i < 12; ++i) {
        clones +=
            fmt::format("<g id='g{}'>{}</g>", i, timesOver(fmt::format("<use href='#g{}'/>", i - 1), 10));
        entities += fmt::format("<!ENTITY e{} '{}'>", i, timesOver(fmt::format("&e{};", i - 1), 10));
    }
    CHECK(has(ofSvg(clones + "</defs><use href='#g11'/>").said, "limit of 500,000 copies"));
    CHECK(has(imported(entities + "]><svg/>").said, "entities stand for more than the limit"));
    CHECK(has(ofSvg("<path d='M0 0" + timesOver("c9e3 0 0 9e3 0 0", 30'000) + "'/>").said,
              "limit of 4,000,000 points"));
    std::string rings;
    for (int i = 1; i < 30'000; ++i) rings += fmt::format("M-{0} -{0}H{0}V{0}H-{0}z", i);
    CHECK(has(ofSvg("<path d='" + rings + "'/>").said, "limit of 200,000,000 steps"));
    std::string star;
    for (int i = 0; i < 301; ++i)
        star += fmt::format("{} {} ", 400 * std::cos(i * 3.1), 400 * std::sin(i * 3.1));
    CHECK(has(ofSvg("<polygon points='" + star + "'/>").said, "cross more than the limit of 10,000 times"));
    CHECK(has(ofSvg(svgSquare(0, 0, 9, "transform='scale(1e300) scale(1e300)'")).said, "too far out"));
    CHECK(has(ofSvg("<circle r='wide'/>").said, "the r of this element, \"wide\", is not a length"));
}

}  // namespace baker::test
