#include "inspect/sail/track_rows.hpp"

#include <fmt/format.h>

#include "base/angles.hpp"
#include "inspect/sail/hull.hpp"

namespace baker {
namespace {

/// Never -0.
double toHundredths(double value) { return std::round(value * 100) / 100 + 0.0; }

/// The reverse of `directionAt`, to a tenth of a degree: at least 0, and under 360.
double compassHeadingOf(Vec2 way) {
    const double tenths = std::round(10 * withoutLastDigits(std::atan2(way.x, way.z) / radiansInDegree));
    return (tenths < 0 ? tenths + 3600 : tenths) / 10 + 0.0;
}

}  // namespace

void addTrackRow(std::string& csv, std::size_t second, std::size_t ship, const landbake::ShipSpec& spec,
                 const landbake::ShipPose& pose) {
    fmt::format_to(std::back_inserter(csv), "{},{},{:.2f},{:.2f},{:.1f},{:.2f},{},{}\n", second, ship,
                   toHundredths(pose.position.x), toHundredths(pose.position.z),
                   compassHeadingOf(pose.heading), toHundredths(dot(pose.velocity, pose.heading)),
                   hullRadiusOf(spec), spec.turnRadius);
}

}  // namespace baker
