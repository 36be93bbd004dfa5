#include "bake/natural/landform.hpp"

#include "bake/natural/blocks.hpp"

namespace baker {
namespace {

/// From 0 to 1 as `t` goes from 0 to 1. It rises at once, where an eased start would leave a terrace.
double rising(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return std::lerp(t * (2 - t), eased(t), 0.6);
}

}  // namespace

Landform::Landform(const IslandPlan& island, const ShoreField& field)
    : island_(island),
      field_(field),
      scale_(featureScaleOf(island.profile)),
      noise_(seedFor(island.coast->seed, "downs")),
      relief_(island) {}

/// Each size of hill grows in where there is room for it, and the least fades where vertices get too sparse.
double Landform::downsAt(Vec2 place, double behind) const {
    const auto hills = [&](double size) { return noise_.at(place * (1 / (size * scale_))); };
    behind /= scale_;
    return island_.coast->downsHeight *
           (0.55 * hills(52) * (rising(behind / 15) - eased(behind / 150)) +
            rising(behind / 80) * (0.4 + 1.5 * hills(135)) + rising(behind / 330) * (1.3 + 2.6 * hills(470)));
}

/// Slabs of rock, with low ground between that is barely out of the water. In heights of the rim.
double Landform::reefAt(Vec2 place) const {
    const double slab = blockAt(place, 13 * scale_, seedFor(island_.coast->seed, "reef")).share();
    const double proud = eased(0.5 + 2 * noise_.at(place * (1 / (38 * scale_))));
    return 0.08 + (0.45 + 0.6 * proud) * slab + 0.1 * proud;
}

double Landform::heightAt(Vec2 place) const {
    const auto [distance, traits] = field_.felt(place);
    const Profile& profile = island_.profile;
    // Downs grow with a scaled island, but rocks and dunes keep their size.
    const Vec2 inRock = island_.ground.unscaled().toNoise(place);
    // Dunes are more uneven than the rims of cliffs, for their height.
    const double uneven =
        std::lerp(0.3, 1.0, std::min(traits.beach, 1.0)) * (1 - eased(distance / (70 * scale_)));
    const double rim = traits.height * (1 + uneven * noise_.at(inRock * (1 / (21 * scale_))));
    if (island_.size == IslandSize::Reef && !island_.terrain->hasRelief()) return rim * reefAt(inRock);

    const double shoreWidth = std::max(7 * scale_ + 0.3 * traits.height, traits.beach * profile.beachWidth);
    const double behind = std::max(distance - shoreWidth, 0.0);
    if (!island_.terrain->hasRelief())
        return std::max(rim + downsAt(island_.ground.toNoise(place), behind), 0.5 * rim);

    const double inland = profile.topHeight + relief_.riseAt(place);
    // The ground falls slowly behind a headland that is higher than the relief, or that would be a wall.
    // Behind a beach it rises slowly, as a valley.
    const double fade = island_.terrain->fade + scale_ * (inland < rim ? 80 : 60 * traits.shelf);
    return std::lerp(rim, inland, rising(behind / fade));
}

}  // namespace baker
