#include "bake/harbor/turrets.hpp"

#include <numbers>

#include <landbake/detail/land.hpp>

namespace baker {
namespace {

/// The least distance from a turret to land. Metres.
constexpr double leastGap = 2;

}  // namespace

std::vector<Turret> placeTurrets(const PlacedAnchor& dock, const TurretSettings& settings,
                                 Handedness handedness, const Land& land) {
    const Vec2 right = leftOf(dock.forward) * (handedness == Handedness::Left ? -1 : 1);
    const auto onArc = [&](double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        const Point way =
            toGrid((dock.forward * std::cos(angle) + right * std::sin(angle)) * settings.radius);
        return Point{dock.position.x + way.x, dock.position.z + way.z};
    };
    const auto slide = [&](double start) {
        const auto steps = static_cast<int>(std::ceil(std::abs(start)));
        for (int step = 0; step <= steps; ++step) {
            const Point place = onArc(std::copysign(std::max(0.0, std::abs(start) - step), start));
            if (!isBlocked(land, place, place, toMillimetres(leastGap))) return Turret{place, true};
        }
        return Turret{onArc(start), false};
    };

    std::vector<Turret> turrets;
    const int gaps = settings.count - 1;
    for (int i = 0; i <= gaps; ++i)
        turrets.push_back(slide(gaps == 0 ? 0 : settings.halfAngle * (2 * i - gaps) / gaps));
    return turrets;
}

}  // namespace baker
