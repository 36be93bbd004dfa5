#include "routes/scene.hpp"

namespace baker::test {
namespace {

using landbake::detail::SurveyRecord;

/// Metres. The pilot needs some clearance to tell sides apart, and so sails between points just off corners.
constexpr double pilotsClearance = 0.003, offCorner = 0.05;

/// The stored distances of a scene, and the pilot's.
class Survey {
public:
    explicit Survey(const Scene& scene)
        : things_(scene.things()), water_(tablesOf(scene.world()).water), offCorners_(water_.points.size()) {
        REQUIRE(water_.survey.size() == 1);
        for (const auto& triangle : water_.triangles) {
            for (std::uint32_t k = 0; k < 3; ++k) standOff(triangle, k);
        }
    }

    std::size_t corners() const { return water_.points.size(); }
    std::size_t landmarks() const { return water_.survey[0].landmarks; }
    /// Metres.
    double unit() const { return water_.survey[0].unit / 1000.0; }
    double stored(std::size_t landmark, std::size_t corner) const {
        return water_.distances[corner * landmarks() + landmark] * unit();
    }

    /// One in each stretch of water that has any.
    std::vector<std::size_t> capesOf(std::size_t landmark) const {
        std::vector<std::size_t> capes;
        for (std::size_t cape = 0; cape < water_.capes.size(); ++cape) {
            if (stored(landmark, cape) == 0) capes.push_back(cape);
        }
        return capes;
    }

    /// Infinite where no way leads there. Nothing for a corner that is too sharp for the pilot.
    std::optional<double> sailed(std::size_t landmark, std::size_t corner) const {
        if (!offCorners_[corner]) return std::nullopt;
        double least = HUGE_VAL;
        for (const std::size_t cape : capesOf(landmark)) {
            const SlowPilot pilot(things_, offCorners_[cape].value());
            const SlowPilot::Way way = pilot.cheapestWay(*offCorners_[corner], pilotsClearance);
            if (!way.empty()) least = std::min(least, lengthOf(way));
        }
        return least;
    }

private:
    /// Where land meets land, only its triangles tell which wedge of water a corner belongs to.
    void standOff(const landbake::detail::TriangleRecord& triangle, std::uint32_t k) {
        const auto cornerAt = [&](std::uint32_t i) { return toMetres(cornerOf(water_, triangle, i % 3)); };
        const auto wayTo = [&](std::uint32_t i) { return landbake::detail::unit(cornerAt(i) - cornerAt(k)); };
        const Vec2 point = cornerAt(k) + landbake::detail::unit(wayTo(k + 1) + wayTo(k + 2)) * offCorner;
        if (SlowPilot(things_, point).gap(point, point) > 2 * pilotsClearance)
            offCorners_[triangle.corners[k]] = point;
    }

    std::vector<Thing> things_;
    Water water_;
    std::vector<std::optional<Vec2>> offCorners_;
};

}  // namespace

TEST_CASE("each corner's distance from a landmark is that of the shortest way by sea") {
    unsigned inAll = 0;
    unsigned cutOff = 0;
    unsigned withLagoons = 0;
    for (unsigned seed = 0; seed < seaCount(30); ++seed) {
        CAPTURE(seed);
        // On a sea this wide, the pilot's clearance is far less than a unit.
        Scene scene(seed, {.unit = 2400});
        const Survey survey(scene);
        withLagoons += survey.capesOf(0).size() > 1 ? 1 : 0;
        for (std::size_t corner = 0; corner < survey.corners(); ++corner) {
            const std::size_t landmark = scene.dice.below(survey.landmarks());
            const std::optional<double> sailed = survey.sailed(landmark, corner);
            if (!sailed) continue;
            INFO("corner ", corner, " from landmark ", landmark);
            const double expected = std::min(*sailed, SurveyRecord::farthest * survey.unit());
            CHECK(survey.stored(landmark, corner) <= expected + 2 * offCorner);
            CHECK(survey.stored(landmark, corner) >= expected - survey.unit() - 4 * offCorner);
            ++inAll;
            cutOff += *sailed == HUGE_VAL ? 1 : 0;
        }
    }
    CHECK(inAll > 500);
    CHECK(cutOff > 0);
    CHECK(withLagoons > 0);
}

}  // namespace baker::test
