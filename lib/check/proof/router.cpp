#include "check/proof/router.hpp"

#include <landbake/detail/search.hpp>

namespace baker {

Router::Router(const Rooms& rooms)
    : rooms_(rooms), world_(rooms.tables(), [](landbake::detail::FeatureRecord& feature) {
          if (feature.kind == FeatureKind::Portal) feature.kind = FeatureKind::Hazard;
      }) {}

std::vector<Point> Router::wayBetween(MeshPoint from, MeshPoint to, std::span<const Passage> passages,
                                      double longest) {
    if (from.triangle == to.triangle)
        return distance(from.at, to.at) < longest * 1000 ? std::vector{from.at, to.at} : std::vector<Point>();
    const GatedWater& water = rooms_.water();
    const landbake::Status status =
        findPath(viewOf(water.mesh), {tablesOf(*world_), {passages, true}, water.firstGates, water.gates},
                 from, to, work_, longest * 1000);
    if (status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    if (status != landbake::Status::Ok) return {};
    return {work_.path.span().rbegin(), work_.path.span().rend()};
}

double lengthOfWay(std::span<const Point> way) {
    double sum = 0;
    for (std::size_t i = 1; i < way.size(); ++i) sum += distance(way[i - 1], way[i]) / 1000;
    return sum;
}

}  // namespace baker
