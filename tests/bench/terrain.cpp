// The benchmark of terrain and of the build grid. docs/performance.md has the figures.
//
// The grid's peer is an array of cells of 32 bytes. Bullet casts a ray down through the
// `btBvhTriangleMeshShape` of the ground's own triangles, at 65,536 random points. Each of those times is the
// least of 41, and both sides' answers must agree. A natural coast's triangles include the seabed and piers.
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bake/pieces/world_shapes.hpp"
#include "bench/program.hpp"
#include "bench/targets.hpp"
#include "build/outputs.hpp"

namespace baker::test {
namespace {

std::string squareWith(double side, const std::string& terrain) {
    return fmt::format(
        R"({{"settings": {{"routes": {{"clearances": []}}, "buildingTypes": {{"Hut": {{"footprint": [2, 2]}}, "Mill": {{"footprint": [3, 3]}},
        "Hall": {{"footprint": [4, 4]}}, "Barn": {{"footprint": [2, 4]}}}}}}, "islands": [{{"id": "a", "size": "Small", "buildGrid": true,
        "polygon": [[0, 0], [{0}, 0], [{0}, {0}], [0, {0}]], "terrain": {1}}}]}})",
        side, terrain);
}

/// The least seconds of each, which take turns.
std::array<double, 2> race(const std::function<void()>& ours, const std::function<void()>& theirs) {
    std::array least = {HUGE_VAL, HUGE_VAL};
    for (std::size_t turn = 0; turn < 82; ++turn) {
        const auto start = std::chrono::steady_clock::now();
        (turn % 2 == 0 ? ours : theirs)();
        least[turn % 2] = std::min(
            least[turn % 2], std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

/// What a game would write first.
struct PlainGrid {
    static constexpr int side = 500;
    struct Cell {
        GridCell coordinate;
        float height, slope;
        bool isOccupied;
        const landbake::Building* building;
    };

    explicit PlainGrid(const landbake::Site& site) {
        for (int i = 0; i < side * side; ++i) {
            const GridCell cell{i % side, i / side};
            const landbake::CellFacts facts = site.grid().facts(cell);
            cells.push_back({cell, float(facts.center.y), float(facts.slope),
                             site.isOccupied(cell) || facts.obstacle != landbake::Obstacle::None, nullptr});
        }
    }

    bool fitsAt(int x, int z, int width, int depth, float maxSlope) const {
        for (int row = z; row < z + depth; ++row) {
            for (int column = x; column < x + width; ++column) {
                const Cell& cell = cells[row * side + column];
                if (cell.isOccupied || cell.slope > maxSlope) return false;
            }
        }
        return true;
    }

    void findPlaces(landbake::BuildingType type) {
        const int width = type.width();
        const int depth = type.depth();
        const auto maxSlope = float(type.maxSlope());
        for (int z = 0; z + depth <= side; ++z) {
            for (int x = 0; x + width <= side; ++x)
                places[z * side + x] = fitsAt(x, z, width, depth, maxSlope) ? 1 : 0;
        }
    }

    std::vector<Cell> cells;
    std::vector<std::uint8_t> places;
};

void measureGrid() {
    const Build built = buildText("map.json", squareWith(1000, R"("hills")"), {});
    const landbake::World& world = built.world();
    landbake::Site site = *landbake::Site::open(*world.terrains()[0].buildGrid());
    landbake::Random random{1};
    while (site.buildings().size() < 1000)
        (void)site.place({world.buildingTypes()[random.next() % 4].id(),
                          {int(random.next() % 500), int(random.next() % 500)}});
    PlainGrid plain(site);

    const auto& grid = tablesOf(world).terrain;
    // The file's part, and the site's bits for occupancy and for an answer. Both sides need the list of
    // buildings.
    const std::size_t ours = std::span(grid.chunks).size_bytes() + std::span(grid.directory).size_bytes() +
                             std::size_t(site.grid().columns()) * site.grid().rows() / 4;
    const std::size_t theirs = std::span(plain.cells).size_bytes();
    printTarget("A grid of 500 by 500: memory saved, %", 100 - 100.0 * ours / theirs, Bound::AtLeast, 80,
                fmt::format("{:.2f} MB and {:.2f} MB", ours / 1e6, theirs / 1e6));
    for (const landbake::BuildingType type : world.buildingTypes()) {
        landbake::CellSet places;
        plain.places.assign(plain.cells.size(), 0);
        const auto [fast, slow] =
            race([&] { places = *site.places(type.id()); }, [&] { plain.findPlaces(type); });
        for (const PlainGrid::Cell& cell : plain.cells) {
            if (places.has(cell.coordinate) != (plain.places[&cell - plain.cells.data()] != 0))
                throw std::runtime_error("the places differ");
        }
        printTarget(fmt::format("All {} places for {} by {}: times as fast", places.size(), type.width(),
                                type.depth()),
                    slow / fast, Bound::AtLeast, 10,
                    fmt::format("{:.0f} µs and {:.0f} µs", fast * 1e6, slow * 1e6));
    }
}

struct NearestHit : btTriangleRaycastCallback {
    using btTriangleRaycastCallback::btTriangleRaycastCallback;
    btScalar reportHit(const btVector3& /*normal*/, btScalar share, int /*part*/, int /*triangle*/) override {
        return share;
    }
};

void measureGround() {
    const Build built = buildText("map.json", squareWith(1000, R"("mountains")"), {});
    const landbake::World& world = built.world();
    GroundIndex ground = indexOfGround(built.meshes.islands[0].surface);
    btTriangleIndexVertexArray mesh(int(ground.triangles.size()),
                                    reinterpret_cast<int*>(ground.triangles.data()), sizeof(GroundTriangle),
                                    int(ground.vertices.size()), ground.vertices[0].data(), sizeof(Float3));
    btBvhTriangleMeshShape shape(&mesh, true);

    landbake::Random random{1};
    std::vector<Vec2> points(65'536);
    for (Vec2& point : points) point = Vec2{random.share(), random.share()} * 998 + Vec2{1, 1};
    std::vector<double> ours(points.size());
    std::vector<double> theirs(points.size());
    const Vec2 origin = toMetres(built.meshes.islands[0].origin);
    const btScalar top = shape.getLocalAabbMax().y() + 1;
    const auto [fast, slow] = race(
        [&] {
            std::ranges::transform(points, ours.begin(),
                                   [&](Vec2 point) { return world.ground(point)->point.y; });
        },
        [&] {
            std::ranges::transform(points, theirs.begin(), [&](Vec2 point) {
                const btVector3 from(btScalar(point.x - origin.x), top, btScalar(point.z - origin.z));
                NearestHit hit(from, {from.x(), -1, from.z()});
                shape.performRaycast(&hit, hit.m_from, hit.m_to);
                return top - hit.m_hitFraction * (top + 1);
            });
        });
    if (!std::ranges::equal(ours, theirs, [](double a, double b) { return std::abs(a - b) < 0.01; }))
        throw std::runtime_error("Bullet finds other heights");
    printTarget(
        fmt::format("`ground` on {} triangles: times as fast as Bullet", ground.triangles.size()),
        slow / fast, Bound::AtLeast, 2,
        fmt::format("{:.0f} ns and {:.0f} ns", fast * 1e9 / points.size(), slow * 1e9 / points.size()));
}

void measureArea() {
    const Sandbox box;
    const std::string terrain =
        R"({"preset": "mountains", "fade": 20, "veins": [{}], "scatter": [{"type": "Tree"}]})";
    box.write("small.json", squareWith(1000, terrain));
    box.write("large.json", squareWith(std::round(1000 * std::sqrt(10)), terrain));
    const std::vector<Cost> costs =
        costsOf(box, {{"bake small.json -o out -j 1"}, {"bake large.json -o out -j 1"}}, 3);
    printTarget("Mountains on 10 km² and on 1: times the time", costs[1].seconds / costs[0].seconds,
                Bound::AtMost, 12, both(costs[1], costs[0]));
    printTarget("Times the memory", costs[1].megabytes / costs[0].megabytes, Bound::AtMost, 12,
                fmt::format("{:.0f} MB and {:.0f} MB", costs[1].megabytes, costs[0].megabytes));
}

/// With natural coasts.
std::string madeNatural(const std::string& text) {
    nlohmann::json map = nlohmann::json::parse(text);
    map["settings"]["coast"] = "natural";
    return map.dump();
}

void measureCoasts() {
    const Sandbox box;
    const std::string aegean = projectFile("samples/aegean.json");
    box.write("plain.json", aegean);
    box.write("natural.json", madeNatural(aegean));
    const auto triangles = double(countsOf(buildText("natural.json", madeNatural(aegean), {})).triangles);
    printTarget("The natural Aegean: thousands of triangles", triangles / 1000, Bound::AtMost, 1000);
    for (const std::string jobs : {"1", "2"}) {
        const std::vector<Cost> costs =
            costsOf(box, {{"bake plain.json -o out -j " + jobs}, {"bake natural.json -o out -j " + jobs}}, 5);
        printTarget("Its time to the plain one's, with `-j " + jobs + "`",
                    costs[1].seconds / costs[0].seconds, Bound::AtMost, 25, both(costs[1], costs[0]));
    }
    for (const int side : {2000, 20'000})
        box.write(
            fmt::format("{}.json", side),
            madeNatural(fmt::format(
                R"({{"islands": [{{"id": "a", "size": "Big", "polygon": [[0, 0], [{0}, 0], [{0}, {0}], [0, {0}]]}}]}})",
                side)));
    const std::vector<Cost> costs =
        costsOf(box, {{"bake 2000.json -o out -j 1"}, {"bake 20000.json -o out -j 1"}}, 3);
    printTarget("Ten times the natural coast, round 100 times the land: times the time",
                costs[1].seconds / costs[0].seconds, Bound::AtMost, 12, both(costs[1], costs[0]));
    printTarget("Times the memory", costs[1].megabytes / costs[0].megabytes, Bound::AtMost, 12,
                fmt::format("{:.0f} MB and {:.0f} MB", costs[1].megabytes, costs[0].megabytes));
}

void run(const std::vector<std::string>& /*words*/) {
    printHead("What | Measured | Target | | From");
    measureCoasts();
    measureGrid();
    measureGround();
    measureArea();
}

}  // namespace
}  // namespace baker::test

int main(int argc, char** argv) { return baker::bench::statusOf(baker::test::run, argc, argv); }
