#include "support/terrains.hpp"

namespace baker::test {
namespace {

using landbake::Status;

struct WorldTriangle {
    std::array<Vec3, 3> corners;
    std::string material;
};

std::vector<WorldTriangle> drawnGround(const Sea& sea) {
    std::vector<WorldTriangle> all;
    for (const IslandMeshes& baked : sea.built().meshes.islands) {
        const Vec3 origin{toMetres(baked.origin.x), 0, toMetres(baked.origin.z)};
        for (const IndexedMesh& part : baked.surface) {
            for (const Triangle3& t : trianglesOf({part}))
                all.push_back({{origin + toDoubles(t[0]), origin + toDoubles(t[1]), origin + toDoubles(t[2])},
                               part.material});
        }
    }
    return all;
}

/// By each triangle's plane, and then whether that point is within it.
std::optional<landbake::Ground> firstOnRay(const std::vector<WorldTriangle>& triangles, Vec3 from, Vec3 to) {
    std::optional<landbake::Ground> first;
    double least = 1;
    for (const auto& [c, material] : triangles) {
        const Vec3 normal = cross(c[1] - c[0], c[2] - c[0]);
        const double t = dot(c[0] - from, normal) / dot(to - from, normal);
        if (!(t >= 0 && t <= least)) continue;
        const Vec3 point = lerp(from, to, t);
        if (dot(cross(c[1] - c[0], point - c[0]), normal) < 0 ||
            dot(cross(c[2] - c[1], point - c[1]), normal) < 0 ||
            dot(cross(c[0] - c[2], point - c[2]), normal) < 0)
            continue;
        least = t;
        first = {point, unit(normal), material};
    }
    return first;
}

void checkSame(const landbake::Result<landbake::Ground>& found,
               const std::optional<landbake::Ground>& truth) {
    REQUIRE(bool(found) == truth.has_value());
    if (!truth) return;
    REQUIRE(length(found->point - truth->point) < 1e-6);
    REQUIRE(length(found->normal - truth->normal) < 1e-6);
    REQUIRE(found->material == truth->material);
}

}  // namespace

TEST_CASE("ground and pick agree with the drawn mesh, where islands overlap too") {
    const Sea sea(mapText(
        raggedIsland(
            200, R"("terrain": {"preset": "mountains", "fade": 30, "heightError": 1.5, "snowLine": 40})") +
        "," +
        islandText("b", "Big", rectangle(-220, -90, -40, 20),
                   R"("terrain": "hills", "allow": ["overlap"])")));
    const std::vector<WorldTriangle> triangles = drawnGround(sea);
    Dice dice(1);
    const auto anywhere = [&] {
        return Vec3{dice.between(-240, 120), dice.between(-10, 70), dice.between(-120, 120)};
    };
    int hits = 0;
    for (int i = 0; i < 500; ++i) {
        const Vec3 from = anywhere();
        Vec3 to = anywhere();
        if (i % 5 == 0) to.x = from.x;
        if (i % 7 == 0) to.z = from.z;
        checkSame(sea->ground(planOf(from)),
                  firstOnRay(triangles, {from.x, 999, from.z}, {from.x, -1, from.z}));
        checkSame(sea->pick(from, to), firstOnRay(triangles, from, to));
        hits += sea->pick(from, to) ? 1 : 0;
    }
    CHECK(hits > 100);
}

TEST_CASE("no point or ray slips between the triangles, at a vertex or far from the origin") {
    const Sea sea(mapText(islandText("a", "Small", rectangle(-499'900, 499'700, -499'700, 499'900),
                                     R"("terrain": "mountains")")));
    for (double x = -499'898; x < -499'700; x += 2) {
        for (double z = 499'702; z < 499'900; z += 6) {
            const auto ground = sea->ground({x, z});
            REQUIRE(ground);
            REQUIRE(length(sea->pick({x, 500, z}, {x, -500, z})->point - ground->point) < 1e-6);
            // A ray to the very top of a wall may graze it.
            const Vec3 under = ground->point - Vec3{0, 0.001, 0};
            REQUIRE(sea->pick({0, 400'000, 0}, lerp(Vec3{0, 400'000, 0}, under, 1.0001)));
        }
    }
}

TEST_CASE("an island with no terrain has no ground, and a bad point is an error") {
    const Sea sea(mapText(squareIsland()));
    CHECK(sea->ground({100, 100}).status == Status::None);
    CHECK(sea->pick({100, 50, 100}, {100, -50, 100}).status == Status::None);
    CHECK(sea->terrain(sea->islands()[0]).status == Status::None);
    CHECK(sea->buildGridAt({100, 100}).status == Status::None);
    CHECK(landbake::Site::open(*sea->buildGridAt({100, 100})).status == Status::None);
    CHECK(sea->ground({NAN, 0}).status == Status::BadPoint);
    CHECK(sea->pick({0, HUGE_VAL, 0}, {}).status == Status::BadPoint);
}

}  // namespace baker::test
