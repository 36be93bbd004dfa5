#include <nlohmann/json.hpp>

#include "base/angles.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

/// How an island has been edited.
struct Similarity {
    Vec2 move;
    double heading = 0, scale = 1;
    std::string id = "a";

    Vec2 operator()(Vec2 point) const {
        const Vec2 forward = directionAt(heading);
        return move + (forward * point.z - leftOf(forward) * point.x) * scale;
    }
    /// Rounded as the editor does.
    nlohmann::json jsonAt(Vec2 point) const {
        const double perMetre = heading == 0 ? 1000 : 100;
        const Vec2 place = (*this)(point)*perMetre;
        return {std::round(place.x) / perMetre, std::round(place.z) / perMetre};
    }
};

const Similarity wholeMove{{1234, -567}, 0, 1, "copy"};
const Similarity farMove{{-71234.567, 8901.234}, 0, 1, "renamed"};
const Similarity oddTurn{{350.5, -80.25}, 37};
const Similarity turnAndScale{{-20, 900}, -112, 1.5};

/// An oblong island of 420 by 300 m round the origin, after an edit.
nlohmann::json editedIsland(const Similarity& edit, const std::string& more) {
    nlohmann::json island = nlohmann::json::parse(more);
    island.update({{"id", edit.id}, {"size", "Big"}, {"harborWidth", 0}});
    for (const Vec2 vertex :
         {Vec2{-210, -150}, {210, -150}, {210, 150}, {30.2, 150}, {-20, 120.4}, {-60, 150}, {-210, 150}})
        island["polygon"].push_back(edit.jsonAt(vertex));
    island["ground"] = {
        {"at", {edit.move.x, edit.move.z}}, {"heading", edit.heading}, {"scale", edit.scale}, {"id", "a"}};
    if (!island.contains("terrain") || !island["terrain"].is_object()) return island;
    for (const char* list : {"zones", "formations"}) {
        if (!island["terrain"].contains(list)) continue;
        for (nlohmann::json& thing : island["terrain"][list]) {
            thing["at"] = edit.jsonAt({thing["at"][0], thing["at"][1]});
            if (thing.contains("radius")) thing["radius"] = thing["radius"].get<double>() * edit.scale;
            if (thing.contains("kind")) thing["heading"] = edit.heading;
        }
    }
    return island;
}

Sea seaWith(const nlohmann::json& island) {
    return Sea(mapText(island.dump(), R"({"routes": {"clearances": []}})"));
}

/// Shares of the places on a lattice over the island.
struct Likeness {
    double heights = 0, materials = 0;
};

/// `inset` is the metres round the island's box that are left out, and `error` those that a height may be
/// off.
Likeness likenessOf(const Sea& before, const Sea& after, const Similarity& edit, double inset, double error,
                    double rise = 1) {
    constexpr int parts = 60;
    Likeness same;
    int count = 0;
    for (int i = 0; i < parts * parts; ++i) {
        const auto shareOf = [&](int part) { return 2 * (part + 0.37) / parts - 1; };
        const Vec2 place{(210 - inset) * shareOf(i % parts), (150 - inset) * shareOf(i / parts)};
        const auto was = before->ground(place);
        if (!was) continue;
        const auto is = after->ground(edit(place));
        REQUIRE(is);
        ++count;
        same.heights += std::abs((was->point.y - 8) * rise - (is->point.y - 8)) <= error ? 1 : 0;
        same.materials += was->material == is->material ? 1 : 0;
    }
    return {same.heights / count, same.materials / count};
}

std::vector<landbake::Scattered> allScatteredOn(const Sea& sea) {
    std::vector<landbake::Scattered> all(sea->terrains()[0].scatterCount());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = sea->terrains()[0].scattered(i);
    return all;
}

/// The share of the trees that have one within `reach` metres afterward.
double shareOfTreesKept(const Sea& before, const Sea& after, const Similarity& edit, double reach) {
    const std::vector<landbake::Scattered> was = allScatteredOn(before);
    const std::vector<landbake::Scattered> is = allScatteredOn(after);
    REQUIRE(was.size() > 100);
    const auto kept = std::ranges::count_if(was, [&](const landbake::Scattered& tree) {
        const Vec2 place = edit(planOf(tree.position));
        const Vec2 forward = edit(tree.forward) - edit({});
        return std::ranges::any_of(is, [&](const landbake::Scattered& other) {
            return length(planOf(other.position) - place) < reach &&
                   (edit.scale != 1 || isNear(forward, other.forward));
        });
    });
    return static_cast<double>(kept) / static_cast<double>(was.size());
}

const char* const woodedHills =
    R"({"terrain": {"preset": "hills", "fade": 10, "rockSlope": 14, "snowLine": 36,
    "veins": [{"share": 0.4}], "formations": [{"kind": "arch", "at": [-120.5, -70]}],
    "zones": [{"at": [90, -20], "radius": 80, "preset": "mountains", "height": 20, "relief": {"amplitude": 20, "octaves": 3}}],
    "scatter": [{"type": "Tree", "density": 150, "clumping": 1, "materials": ["LandGrass", "LandRock", "LandOre", "LandSnow"], "height": [8.5, 200]}]}})";

const std::vector<Float3>& rockOf(const Sea& sea) {
    return sea.built().meshes.islands[0].formations[0].collider.positions;
}

/// How many of the first formation's vertices above its foot are the same.
double shareOfRockKept(const Sea& before, const Sea& after) {
    const auto kept = std::ranges::count_if(rockOf(before), [&](const Float3& was) {
        return std::ranges::any_of(
            rockOf(after), [&](const Float3& is) { return length(toDoubles(was) - toDoubles(is)) < 0.15; });
    });
    return static_cast<double>(kept) / static_cast<double>(rockOf(before).size());
}

}  // namespace

TEST_CASE("an island keeps its hills, materials, woods and formations when its ground goes with it") {
    const Sea before = seaWith(editedIsland({}, woodedHills));

    const Likeness exact =
        likenessOf(before, seaWith(editedIsland(wholeMove, woodedHills)), wholeMove, 0, 0.001);
    CHECK(exact.heights == 1);
    CHECK(exact.materials == 1);

    // Floats round its vertices another way, so it gets another mesh, and each is within 0.15 m of the
    // samples.
    const Sea moved = seaWith(editedIsland(farMove, woodedHills));
    const Likeness afterMove = likenessOf(before, moved, farMove, 0, 0.3);
    CHECK(afterMove.heights > 0.99);
    CHECK(afterMove.materials > 0.96);
    CHECK(shareOfTreesKept(before, moved, farMove, 0.002) > 0.99);
    CHECK(shareOfRockKept(before, moved) > 0.98);

    const Sea turned = seaWith(editedIsland(oddTurn, woodedHills));
    const Likeness afterTurn = likenessOf(before, turned, oddTurn, 0, 0.4);
    CHECK(afterTurn.heights > 0.98);
    CHECK(afterTurn.materials > 0.9);
    CHECK(shareOfTreesKept(before, turned, oddTurn, 0.002) > 0.95);
    CHECK(shareOfRockKept(before, turned) > 0.9);

    const Sea scaled = seaWith(editedIsland(turnAndScale, woodedHills));
    CHECK(likenessOf(before, scaled, turnAndScale, 75, 0.4).heights > 0.98);
    CHECK(shareOfTreesKept(before, scaled, turnAndScale, 12) > 0.95);
    const double gain = static_cast<double>(allScatteredOn(scaled).size()) /
                        static_cast<double>(allScatteredOn(before).size());
    CHECK(Interval{2.1, 2.8}.has(gain));

    for (const char* forgotten : {"at", "id"}) {
        nlohmann::json island = editedIsland(farMove, woodedHills);
        island["ground"].erase(forgotten);
        const Sea other = seaWith(island);
        CHECK(likenessOf(before, other, farMove, 75, 0.4).heights < 0.2);
        CHECK(shareOfTreesKept(before, other, farMove, 8) < 0.8);
        CHECK(shareOfRockKept(before, other) < 0.6);
    }
}

TEST_CASE("a volcano keeps its place and its gullies, though others along the island are as good") {
    const char* const volcano = R"({"terrain": "volcano"})";
    const Sea before = seaWith(editedIsland({}, volcano));
    for (const Similarity& edit : {farMove, oddTurn, turnAndScale}) {
        CAPTURE(edit.heading);
        CHECK(likenessOf(before, seaWith(editedIsland(edit, volcano)), edit, 75, 0.8, edit.scale).heights >
              0.97);
    }
}

TEST_CASE("an island keeps its natural coast when its ground goes with it") {
    for (const std::string natural :
         {R"({"coast": "natural"})", R"({"coast": "natural", "terrain": "hills"})",
          R"({"coast": "natural", "terrain": "mountains"})"}) {
        CAPTURE(natural);
        const Sea before = seaWith(editedIsland({}, natural));
        const Likeness exact =
            likenessOf(before, seaWith(editedIsland(wholeMove, natural)), wholeMove, 0, 0.001);
        CHECK(exact.heights == 1);
        CHECK(exact.materials > 0.998);

        const Likeness afterMove =
            likenessOf(before, seaWith(editedIsland(farMove, natural)), farMove, 0, 0.3);
        CHECK(afterMove.heights > 0.98);
        CHECK(afterMove.materials > 0.96);

        nlohmann::json turned = editedIsland(oddTurn, natural);
        turned["coast"] = {{"windward", 270 + oddTurn.heading}};
        const Likeness afterTurn = likenessOf(before, seaWith(turned), oddTurn, 0, 0.8);
        CHECK(afterTurn.heights > 0.88);
        CHECK(afterTurn.materials > 0.9);

        nlohmann::json left = editedIsland(farMove, natural);
        left["ground"].erase("at");
        CHECK(likenessOf(before, seaWith(left), farMove, 0, 0.3).heights < 0.4);
    }
}

TEST_CASE("a fault in an island's ground is reported once, at its place") {
    const Build built = build(mapText(squareIsland(R"("terrain": "hills", "ground": {"scale": 0})")));
    REQUIRE(codesOf(built) == "schema");
    CHECK(built.diagnostics[0].place.pointer == "/islands/0/ground/scale");
}

}  // namespace baker::test
