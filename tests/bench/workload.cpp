#include "bench/workload.hpp"

#include <nlohmann/json.hpp>

#include <numbers>

#include "base/files.hpp"
#include "base/parallel.hpp"
#include "build/publish/publish.hpp"

namespace baker::bench {
namespace {

/// Enough that no branch predictor learns them by heart.
constexpr std::size_t pointCount = 65'536, voyageCount = 2'000;

Vec2 rounded(Vec2 point) { return toMetres(toGrid(point)); }

Vec2 anyDirection(landbake::Random& random) {
    const double angle = 2 * std::numbers::pi * random.share();
    return {std::cos(angle), std::sin(angle)};
}

void drawNearShore(Workload& workload, landbake::Random& random) {
    std::vector<Leg> edges;
    std::vector<double> coast{0};
    for (const landbake::Island island : workload.world.islands()) {
        const landbake::Points ring = island.polygon();
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
            coast.push_back(coast.back() + length(edges.back().to - edges.back().from));
            workload.bounds = workload.bounds.with(ring[i]);
        }
    }
    while (workload.points.size() < pointCount) {
        const auto next = std::ranges::upper_bound(coast, random.share() * coast.back());
        const Leg edge = edges.at(static_cast<std::size_t>(next - coast.begin() - 1));
        const Vec2 shore = lerp(edge.from, edge.to, random.share());
        const Vec2 way = anyDirection(random);
        const Vec2 point = rounded(shore + way * (30 * std::sqrt(random.share())));
        workload.points.push_back(point);
        workload.segments.push_back({point, rounded(point + anyDirection(random) * 30)});
    }
}

Vec2 drawAtSea(const Workload& workload, landbake::Random& random) {
    for (;;) {
        const Vec2 size = workload.bounds.size();
        const Vec2 point =
            rounded(workload.bounds.min + Vec2{size.x * random.share(), size.z * random.share()});
        if (!workload.world.contains(point)) return point;
    }
}

nlohmann::json parseMap(const std::filesystem::path& map) {
    return nlohmann::json::parse(readFile(map, SIZE_MAX / 2).value());
}

}  // namespace

Workload prepare(const std::filesystem::path& map, const std::filesystem::path& folder) {
    nlohmann::json document = parseMap(map);
    document["settings"]["routes"]["clearances"] = {routeClearance};
    Workload workload{map, folder, document.dump(), folder / bakedNames(map)[0]};
    bake(workload);
    auto world = landbake::World::open(workload.land.c_str());
    if (!world) throw std::runtime_error(describe(world.status));
    workload.world = std::move(world.value);

    landbake::Random random{1};
    drawNearShore(workload, random);
    while (workload.voyages.size() < voyageCount)
        workload.voyages.push_back({drawAtSea(workload, random), drawAtSea(workload, random)});
    return workload;
}

void bake(const Workload& workload) {
    const JobLimit oneThread(1);
    const Build build = buildText(workload.map, workload.bakedText, {});
    if (countOf(Severity::Error, build.diagnostics) > 0) throw std::runtime_error("the map has errors");
    const Outputs outputs = bakedOutputs(build);
    Publisher({&outputs, 1}, workload.folder).publish(0);
}

Polygons readPolygons(const std::filesystem::path& map) {
    const auto toRing = [](const nlohmann::json& points) {
        std::vector<Vec2> ring;
        ring.reserve(points.size() + 1);
        for (const nlohmann::json& point : points) ring.push_back({point[0], point[1]});
        return ring;
    };
    Polygons polygons;
    const nlohmann::json document = parseMap(map);
    for (const nlohmann::json& island : document.at("islands")) {
        polygons.push_back({toRing(island.at("polygon"))});
        if (!island.contains("holes")) continue;
        for (const nlohmann::json& hole : island["holes"]) polygons.back().push_back(toRing(hole));
    }
    return polygons;
}

}  // namespace baker::bench
