#include "bake/natural/seabed_sheet.hpp"

#include <map>
#include <set>

#include "bake/natural/boulders.hpp"
#include "bake/natural/crowding.hpp"
#include "bake/natural/draping.hpp"
#include "bake/natural/graded_points.hpp"
#include "bake/natural/soundings.hpp"
#include "base/parallel.hpp"
#include "geometry/overlay.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

constexpr RegionId waterRegion = 0;

struct WaterlineVertex {
    Vec2 place;
    std::uint32_t island = 0;
};

/// By their places on the millimetre grid.
using WaterlineVertices = std::map<Point, WaterlineVertex>;

/// The shores that have water before them. Islands may overlap, so that is not all of their waterlines.
Subdivision openShoresOf(const SeabedPlans& plans, WaterlineVertices& vertices) {
    std::vector<Arrow> arrows;
    for (std::uint32_t island = 0; island < plans.islands.size(); ++island) {
        const auto onGrid = [&](const Float3& end) {
            const Vec2 place = toMetres(plans.origins[island]) + planOf(end);
            return vertices.try_emplace(toGrid(place), WaterlineVertex{place, island}).first->first;
        };
        // What faces up runs clockwise on the plan.
        const std::vector<Float3>& ends = plans.waterlines[island];
        for (std::size_t i = 0; i < ends.size(); i += 2)
            arrows.emplace_back(onGrid(ends[i + 1]), onGrid(ends[i]));
    }
    std::erase_if(arrows, [](const Arrow& arrow) { return arrow.first == arrow.second; });
    const Arrangement arrangement = arrange(loopsOf(std::move(arrows)));
    const LinkedTriangles water = triangulateOutside(arrangement);

    std::set<std::pair<std::size_t, std::size_t>> sides;
    for (const LinkedTriangle& triangle : water.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            if (triangle.across[k] == LinkedTriangle::none && triangle.corners[k] < arrangement.points.size())
                sides.emplace(triangle.corners[k], after(triangle.corners, k));
        }
    }
    Subdivision shores;
    for (const Point point : arrangement.points) shores.points.push_back(toMetres(point));
    for (const auto& [from, to] : sides)
        shores.borders.push_back({from, to, waterRegion, sides.contains({to, from}) ? waterRegion : outside});
    return shores;
}

void addFrame(const Box& box, Subdivision& shores) {
    const std::size_t first = shores.points.size();
    for (const Vec2 corner : {box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}})
        shores.points.push_back({std::round(corner.x), std::round(corner.z)});
    for (std::size_t k = 0; k < 4; ++k)
        shores.borders.push_back({first + k, first + (k + 1) % 4, waterRegion, outside});
}

class SeabedShaper {
public:
    SeabedShaper(const SeabedPlans& plans, const Soundings& soundings)
        : plans_(plans), soundings_(soundings), field_(soundings_.field()) {
        for (const IslandPlan& island : plans.islands) finest_ = std::min(finest_, island.coast->detail);
    }

    std::optional<Sheet> shape() && {
        WaterlineVertices exact;
        Subdivision border;
        std::vector<Vec2> places;
        const Box area = field_.box().grown(soundings_.reach());
        sideBySide({[&] { border = openShoresOf(plans_, exact); }, [&] { places = placesWithin(area); }});
        const std::size_t shoreCount = border.points.size();
        addFrame(area, border);
        places.insert(places.begin(), border.points.begin(), border.points.end());
        soundAll(places, shoreCount);
        for (std::size_t i = shoreCount; i < border.points.size(); ++i)
            sheet_.points[i].y = -soundings_.floor();

        std::optional<std::vector<Corners>> triangles = drape(
            border, sheet_.points, 0, [&](const PatchTriangle& triangle) { return pointFor(triangle); });
        if (!triangles) return std::nullopt;
        sheet_.triangles = std::move(*triangles);
        for (std::size_t i = sheet_.covers.size(); i < sheet_.points.size(); ++i)
            sheet_.covers.push_back(soundingAt(planOf(sheet_.points[i])).cover);
        // Back from the grid to just where the surfaces have them.
        for (std::size_t i = 0; i < shoreCount; ++i) {
            const auto vertex = exact.find(toGrid(places[i]));
            if (vertex == exact.end()) continue;
            sheet_.points[i] = {vertex->second.place.x, 0, vertex->second.place.z};
            sheet_.covers[i].island = vertex->second.island;
        }
        addBoulders(field_, {}, sheet_);
        return std::move(sheet_);
    }

private:
    const CoastPlan& coastAt(std::size_t station) const {
        return *plans_.islands[soundings_.islandOf(station)].coast;
    }
    Sounding soundingAt(Vec2 place) const { return soundings_.at(place, field_.nearest(place)); }

    /// A row close to the shore, and graded points beyond it.
    std::vector<Vec2> placesWithin(const Box& area) const {
        std::vector<Vec2> places;
        Crowding crowding(0.5 * finest_);
        const std::span<const Station> stations = soundings_.stations();
        for (std::size_t i = 0; i < stations.size(); ++i) {
            const Station& next = stations[stations[i].next];
            landbake::Random random{seedFor(0, {toGrid(next.at).x, toGrid(next.at).z})};
            const double offshore = coastAt(i).detail * (0.45 + 0.45 * random.share());
            const Vec2 place = onFloatGrid(lerp(stations[i].at, next.at, 0.5) -
                                           (stations[i].inland + next.inland) * (offshore / 2));
            if (-field_.nearest(place).inset > 0.4 * offshore && crowding.admits({place.x, 0, place.z}))
                places.push_back(place);
        }
        const Grading grading{
            area.grown(-finest_), -1,
            1.75 * finest_,       finest_,
            GroundFrame{},        [&](std::size_t side) { return coastAt(side).detail / finest_; }};
        for (const auto& [place, shore] : gradedPointsOf(field_, grading)) {
            if (-shore.inset > 1.3 * coastAt(shore.side).detail && crowding.admits({place.x, 0, place.z}))
                places.push_back(place);
        }
        return places;
    }

    void soundAll(const std::vector<Vec2>& places, std::size_t shoreCount) {
        const std::vector<Sounding> found =
            madeForEach(places.size(), [&](std::size_t i) { return soundingAt(places[i]); });
        for (std::size_t i = 0; i < places.size(); ++i)
            sheet_.add(places[i], i < shoreCount ? 0 : -found[i].depth, found[i].cover);
    }

    std::optional<Vec3> pointFor(const PatchTriangle& triangle) const {
        const std::optional<Vec2> place = placeToLift(triangle);
        if (!place || -field_.nearest(*place).inset < 3 * leastInset) return std::nullopt;
        return Vec3{place->x, -soundingAt(*place).depth, place->z};
    }

    const SeabedPlans& plans_;
    const Soundings& soundings_;
    const ShoreField& field_;
    double finest_ = Box::far;  ///< The least `detail` of any island.
    Sheet sheet_;
};

}  // namespace

std::optional<Sheet> seabedSheetOf(const SeabedPlans& plans, const Soundings& soundings) {
    return SeabedShaper(plans, soundings).shape();
}

}  // namespace baker
