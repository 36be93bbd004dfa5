// What holds for a natural coast on any outline.
#include <numeric>

#include "geometry/buckets.hpp"
#include "geometry/indexed_mesh.hpp"
#include "geometry/rings.hpp"
#include "natural/natural_maps.hpp"
#include "support/outlines.hpp"

namespace baker::test {
namespace {

double perimeterOf(const Polygon& rings) {
    double perimeter = 0;
    for (const RingEdge& edge : edgesOf(rings)) perimeter += length(offset(edge.from, edge.to));
    return perimeter;
}

bool isOnShore(const Polygon& rings, Vec2 place, double within) {
    return std::ranges::any_of(rings,
                               [&](const Ring& ring) { return distanceTo(ring, toGrid(place)) <= within; });
}

/// The pieces of a mesh that share no vertex, each with positions alone.
std::vector<IndexedMesh> shellsOf(const std::vector<IndexedMesh>& parts) {
    const IndexedMesh all = positionsOf(parts);
    std::vector<std::uint32_t> leaders(all.positions.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < all.indices.size(); ++i)
        leaders[leaderOf(all.indices[i])] = leaderOf(all.indices[i - i % 3]);
    std::map<std::uint32_t, IndexedMesh> byLeader;
    for (const std::uint32_t vertex : all.indices) {
        IndexedMesh& shell = byLeader[leaderOf(vertex)];
        shell.indices.push_back(static_cast<std::uint32_t>(shell.positions.size()));
        shell.positions.push_back(all.positions[vertex]);
    }
    std::vector<IndexedMesh> shells;
    shells.reserve(byLeader.size());
    for (auto& [leader, shell] : byLeader) shells.push_back(std::move(shell));
    return shells;
}

bool isClosed(const IndexedMesh& shell) { return openSidesOf(positionsOf({&shell, 1})).empty(); }

/// The ground faces up everywhere, and each boulder reaches into it. Gives the count of boulders.
std::size_t checkNothingFloats(const std::vector<IndexedMesh>& parts) {
    std::vector<IndexedMesh> ground = shellsOf(parts);
    std::vector<IndexedMesh> boulders;
    std::ranges::copy_if(ground, std::back_inserter(boulders), isClosed);
    std::erase_if(ground, isClosed);
    CHECK(std::ranges::all_of(trianglesOf(ground),
                              [](const Triangle3& corners) { return areaNormalOf(corners).y > 0; }));
    const GroundIndex index = indexOfGround(ground);
    for (const IndexedMesh& boulder : boulders) {
        // One on the seabed may lie over a neighbour's part.
        CHECK(std::ranges::any_of(boulder.positions, [&](const Float3& corner) {
            const std::optional<GroundSpot> spot = index.spotAt(planOf(corner));
            return !spot || spot->height >= corner[1];
        }));
    }
    return boulders.size();
}

/// It covers just the island, and is open only along its outline, at the water.
void checkSurface(const landbake::World& world, const MapIsland& island, const IslandMeshes& meshes) {
    std::vector<MapTriangle> triangles;
    addTriangles(meshes.surface, meshes.origin, triangles);
    double area = 0;
    std::size_t astray = 0;
    for (const auto& [a, b, c] : triangles) {
        area += cross(b - a, c - a).y / 2;
        astray += length(cross(b - a, c - a)) == 0 || a.y < 0 || (a.y > 0 && !world.contains(planOf(a)));
    }
    CHECK(astray == 0);
    const double perimeter = perimeterOf(island.rings);
    for (const Ring& ring : island.rings) area -= &ring == &island.outline() ? areaOf(ring) : -areaOf(ring);
    CHECK(std::abs(area) < 0.002 * perimeter);

    double open = 0;
    for (const auto& [from, to] : looseSidesOf(triangles)) {
        open += length(to - from);
        // The world knows no shore that is under another island.
        const bool isOnOpenShore = std::abs(world.shore(planOf(from))->distance) <= 0.003;
        astray += from.y != 0 || !(isOnOpenShore || isOnShore(island.rings, planOf(from), 0.003));
    }
    CHECK(astray == 0);
    CHECK(open == doctest::Approx(perimeter).epsilon(0.001));
}

/// With the surfaces, it is open only along its four outer sides, and where islands overlap.
void checkSeabed(const Build& built) {
    std::vector<MapTriangle> triangles;
    for (const IslandMeshes& meshes : built.meshes.islands)
        addTriangles(meshes.seabed.at(0).mesh, meshes.origin, triangles);
    CHECK(std::ranges::all_of(triangles, [](const MapTriangle& corners) { return corners[0].y <= 0; }));
    for (const IslandMeshes& meshes : built.meshes.islands)
        addTriangles(meshes.surface, meshes.origin, triangles);
    std::vector<std::pair<Vec3, Vec3>> loose = looseSidesOf(triangles);
    // Where islands overlap, a waterline runs on under the other island.
    std::erase_if(loose, [&](const auto& side) {
        const auto hasSide = [&](const MapIsland& island) {
            const Vec2 from = planOf(side.first);
            return covers(island.rings, toGrid(from)) ||
                   isOnShore(island.rings, from, length(side.second - side.first) + 0.003);
        };
        return side.first.y == 0 && std::ranges::count_if(built.map.islands, hasSide) > 1;
    });
    CHECK(loose.size() == 4);
    CHECK(loose.at(0).first.y == -24);
}

void checkAnchorsStand(const landbake::World& world) {
    for (const landbake::Island island : world.islands()) {
        for (const landbake::Anchor anchor : island.anchors()) {
            const Vec3 position = anchor.position();
            CAPTURE(island.id());
            if (const auto ground = world.ground(planOf(position)))
                CHECK(std::abs(ground->point.y - position.y) <= 0.25);
        }
    }
}

/// All that ships meet, and all that is measured from a Dock.
void checkSeaIsUnchanged(const landbake::World& natural, const landbake::World& plain) {
    const auto isSame = [](auto a, auto b) { return std::ranges::equal(std::as_bytes(a), std::as_bytes(b)); };
    const landbake::detail::Tables& now = tablesOf(natural);
    const landbake::detail::Tables& was = tablesOf(plain);
    CHECK(isSame(now.points, was.points));
    CHECK(isSame(now.hulls, was.hulls));
    CHECK(isSame(now.harbors, was.harbors));
    CHECK(isSame(now.patrolCells, was.patrolCells));
    CHECK(isSame(now.land.edges, was.land.edges));
    CHECK(isSame(now.water.triangles, was.water.triangles));
    for (std::size_t i = 0; i < was.anchors.size(); ++i) {
        CHECK(now.anchors[i].position == was.anchors[i].position);
        if (textOf(was, was.anchors[i].type) == "Dock") CHECK(now.anchors[i].y == was.anchors[i].y);
    }
}

std::size_t checkEveryPromise(const std::string& text, const std::string& coast = R"("natural")") {
    const Build built = builtSoundly(withCoast(text, coast));
    std::size_t boulders = 0;
    for (std::size_t i = 0; i < built.map.islands.size(); ++i) {
        CAPTURE(built.map.islands[i].id);
        checkSurface(built.world(), built.map.islands[i], built.meshes.islands[i]);
        boulders += checkNothingFloats(built.meshes.islands[i].surface);
        checkNothingFloats(built.meshes.islands[i].seabed.at(0).mesh);
    }
    checkSeabed(built);
    checkAnchorsStand(built.world());
    checkSeaIsUnchanged(built.world(), builtSoundly(withCoast(text, R"("plain")")).world());
    return boulders;
}

}  // namespace

TEST_CASE("the hard shapes are sound with natural coasts") {
    CHECK(checkEveryPromise(projectFile("tests/corpus/hard-shapes.json")) > 1000);
}

TEST_CASE("generated outlines are sound with natural coasts") {
    // LANDBAKE_OUTLINES=5000 makes a long run.
    const char* count = std::getenv("LANDBAKE_OUTLINES");
    const std::array coasts = {R"("natural")", R"("tropical")", R"({"style": "arctic", "detail": 9})"};
    for (unsigned seed = 0; seed < (count == nullptr ? 36 : std::stoul(count)); ++seed) {
        CAPTURE(seed);
        checkEveryPromise(generateIsland(seed).text(), coasts.at(seed / 6 % coasts.size()));
    }
}

TEST_CASE("the reference map, and relief with a lagoon, are sound with natural coasts") {
    checkEveryPromise(projectFile("samples/LandPolygons.json"));
    checkEveryPromise(
        terrainMap(300, R"("mountains")", R"("cityId": "c", "anchors": [{"edge": 1, "t": 0.5, "type": "Dock"},
        {"edge": 9, "t": 0.5, "type": "Lighthouse"}, {"at": [0, 0], "on": "ground", "type": "Watchtower"}])"));
}

TEST_CASE("a natural coast far from the origin is as sound") {
    checkEveryPromise(generateIsland(5).moved({-480'000, 470'000}).text());
}

TEST_CASE("the seabed meets a plain island, and goes round islands that overlap") {
    const std::string plain = islandText("b", "Small", rectangle(230, 0, 330, 90), R"("coast": "plain")");
    checkSeabed(builtSoundly(withCoast(mapText(squareIsland() + "," + plain))));

    const Build built =
        builtSoundly(withCoast(mapText(squareIsland(R"("allow": ["overlap"])") + "," +
                                       islandText("b", "Small", rectangle(150, 50, 330, 140)))));
    double area = 0;
    Box extent;
    std::vector<MapTriangle> seabed;
    for (const IslandMeshes& meshes : built.meshes.islands)
        addTriangles(meshes.seabed.at(0).mesh, meshes.origin, seabed);
    for (const auto& [a, b, c] : seabed) {
        area += cross(b - a, c - a).y / 2;
        extent = extent.with(planOf(a));
    }
    CHECK(extent.area() - area == doctest::Approx(200 * 200 + 130 * 90).epsilon(1e-4));
}

TEST_CASE("any level of a natural surface, chunk or seabed meets any other") {
    const std::string map = withCoast(mapText(raggedIsland(300, R"("terrain": "hills")") + "," +
                                              islandText("b", "Big", rectangle(170, -100, 400, 100))));
    for (const double chunkSize : {0, 64}) {
        const Build built = builtSoundly(map, {.withLods = true, .chunkSize = chunkSize});
        std::array<std::size_t, 3> totals{};
        for (std::size_t turn = 0; turn < 3; ++turn) {
            std::vector<MapTriangle> triangles;
            std::size_t pieces = turn;
            const auto add = [&](const std::vector<CoarseSurface>& levels, Point origin) {
                REQUIRE(levels.size() == 3);
                const std::size_t level = pieces++ % 3;
                addTriangles(levels[level].mesh, origin, triangles);
                totals.at(level) += triangleCount(levels[level].mesh);
            };
            for (const IslandMeshes& meshes : built.meshes.islands) {
                add(meshes.seabed, meshes.origin);
                addTriangles(meshes.coast, meshes.origin, triangles);
                for (const SurfaceChunk& chunk : meshes.chunks) add(chunk.levels, meshes.origin);
                if (chunkSize == 0)
                    add({{meshes.surface}, meshes.lods.at(0), meshes.lods.at(1)}, meshes.origin);
            }
            CHECK(looseSidesOf(triangles).size() == 4);
        }
        CHECK(totals[1] < 0.7 * totals[0]);
        CHECK(totals[2] < 0.35 * totals[0]);
    }
}

TEST_CASE("ground and pick agree with the natural surface that is drawn") {
    const Build built =
        builtSoundly(withCoast(mapText(raggedIsland(120, R"("cityId": null)")), R"("arctic")"));
    std::vector<std::pair<MapTriangle, std::string>> drawn;
    for (const IndexedMesh& part : built.meshes.islands[0].surface) {
        std::vector<MapTriangle> triangles;
        addTriangles({part}, built.meshes.islands[0].origin, triangles);
        for (const MapTriangle& triangle : triangles) drawn.emplace_back(triangle, part.material);
    }
    for (std::size_t i = 0; i < drawn.size(); i += 17) {
        const Vec2 place = planOf(drawn[i].first[0] + drawn[i].first[1] + drawn[i].first[2]) * (1.0 / 3);
        std::pair<double, std::string> top(-1, "");
        for (const auto& [corners, material] : drawn) {
            const auto& [a, b, c] = corners;
            const Vec3 shares{cross(planOf(b) - place, planOf(c) - place),
                              cross(planOf(c) - place, planOf(a) - place),
                              cross(planOf(a) - place, planOf(b) - place)};
            if (std::max({shares.x, shares.y, shares.z}) >= 0) continue;
            top = std::max(top,
                           {dot(shares, Vec3{a.y, b.y, c.y}) / (shares.x + shares.y + shares.z), material});
        }
        const auto ground = built.world().ground(place);
        REQUIRE(ground);
        CHECK(std::abs(ground->point.y - top.first) < 0.01);
        CHECK(ground->material == top.second);
        CHECK(std::abs(built.world().pick({place.x, 99, place.z}, {place.x, -1, place.z})->point.y -
                       top.first) < 0.01);
    }
}

TEST_CASE_FIXTURE(Sandbox, "a natural bake has the same bytes on any number of threads, and from the cache") {
    write("map.json", withCoast(projectFile("samples/LandPolygons.json")));
    REQUIRE(run("landbake bake map.json -o one -j 1 && landbake bake map.json -o many -j 5 --cache cache && "
                "landbake bake map.json -o warm --cache cache")
                .status == 0);
    CHECK((contents("one") == contents("many")));
    CHECK((contents("one") == contents("warm")));
}

}  // namespace baker::test
