#include "bake/natural/sections.hpp"

#include "bake/natural/blocks.hpp"
#include "bake/natural/boulders.hpp"
#include "base/angles.hpp"

namespace baker {
namespace {

/// Metres inland for each metre up the dune behind a beach.
constexpr double duneRun = 3.6;
constexpr long mostRowsInFace = 3;

}  // namespace

/// Insets are metres, and heights shares of the cliff's.
struct SectionMaker::Tiers {
    double run = 0;  ///< Metres inland for each metre up.
    double foot = 0, ledgeFront = 0, ledgeBack = 0, rim = 0;
    double ledgeHeight = 0, rimHeight = 0;
    double slump = 0;  ///< 0..1.
    double lowerLight = 1, upperLight = 1;

    bool isDune() const { return run > 1.6; }
};

double Section::heightAt(double inset) const {
    SectionRow last;
    for (const SectionRow& row : rows) {
        if (inset < row.inset)
            return std::lerp(last.height, row.height, (inset - last.inset) / (row.inset - last.inset));
        last = row;
    }
    return last.height;
}

SectionMaker::SectionMaker(const IslandPlan& island, const Landform& landform)
    : island_(island),
      cliffs_(island.coast->cliffs),
      landform_(landform),
      frame_(island.ground.unscaled()),
      scale_(featureScaleOf(island.profile)),
      spacing_(spacingOf(island.profile, *island.coast)),
      bayRun_(1 / riseAt(cliffs_.baySlope)),
      headlandRun_(1 / riseAt(cliffs_.headlandSlope)),
      seed_(seedFor(island.coast->seed, "cliffs")),
      noise_(seed_) {}

double SectionMaker::noiseAt(Vec2 place, double size, double layer) const {
    return noise_.at(frame_.toNoise(Vec3{place.x, layer, place.z}) * (1 / (size * scale_)));
}

landbake::Random SectionMaker::drawsAt(Vec2 place, double size, std::uint64_t layer) const {
    return blockAt(frame_.toNoise(place), size, seed_ + layer);
}

SectionMaker::Tiers SectionMaker::tiersAt(const Station& station) const {
    const auto [exposure, beach, height, shelf, sand] = station.traits;
    const double blockSize = cliffs_.buttressWidth * scale_;
    landbake::Random lower = drawsAt(station.at, 0.7 * blockSize, 0);
    landbake::Random upper = drawsAt(station.at, 1.1 * blockSize, 1);
    Tiers tiers;
    const double dune = eased(2.2 * beach - 1.1);
    tiers.run = std::lerp(std::lerp(bayRun_, headlandRun_, eased(1.7 * exposure - 0.15)), duneRun, dune);
    // A low bank has only slight buttresses, and a dune has none.
    const double bold =
        scale_ * std::min(1.0, 0.5 + height / (12 * scale_)) * (1 - dune) * std::lerp(0.3, 1.0, station.room);

    const double platform = scale_ * (0.4 + 14 * station.cove);
    const double backshore = 0.5 * noiseAt(station.at, 33) + 0.2 * noiseAt(station.at, 13);
    const double base = std::max(platform * (1 - eased(1.6 * beach)),
                                 island_.profile.beachWidth * (beach + std::min(beach, 1.0) * backshore));
    const double lowerRecess = eased(1.4 * lower.share() - 0.25);
    const double upperRecess = eased(1.4 * upper.share() - 0.2);
    tiers.lowerLight = 1.1 - 0.27 * lowerRecess;
    tiers.upperLight = 1.15 - 0.35 * upperRecess;
    tiers.foot = base + bold * cliffs_.buttressDepth * lowerRecess;
    tiers.ledgeHeight = 0.15 + 0.6 * lower.share();
    tiers.ledgeFront = tiers.foot + tiers.run * tiers.ledgeHeight * height * (0.6 + 0.6 * lower.share());
    const double upperFace = base + tiers.run * tiers.ledgeHeight * height +
                             bold * (cliffs_.buttressDepth * upperRecess + 0.8 * cliffs_.ledgeWidth);

    tiers.ledgeBack = std::max(upperFace, tiers.ledgeFront + 0.4 * scale_);
    tiers.rimHeight = 0.97 - (1 - dune) * 0.3 * eased(1.5 * upper.share() - 0.5);
    // Here and there the upper tier has slumped far back, so that from above the rock is no band of one
    // width.
    tiers.slump = eased(0.4 + 3 * noiseAt(station.at, 44, 900));
    tiers.rim = tiers.ledgeBack + tiers.run * (1 - tiers.ledgeHeight) * height * (0.6 + 0.6 * upper.share()) +
                bold * station.room * tiers.slump * (10 + 12 * upperRecess);

    return tiers;
}

/// On a rocky shore it is slabs of many heights, and in a cove shingle.
void SectionMaker::addForeshore(const Station& station, const Tiers& tiers, Section& section) const {
    const double beachHeight = std::max(island_.profile.beachHeight, 0.1);
    const double sand = station.traits.sand;
    const double bare = tiers.isDune() ? 0 : 1;
    const auto add = [&](double inset, double onSand, double sandShare) {
        const Vec2 place = station.at + station.inland * inset;
        const double slab = drawsAt(place, 6 * scale_, 2).share();
        // Away from beaches some are piled up, so that the platform is no footing of one height.
        const double pile =
            2.6 * (1 - eased(2.5 * station.traits.shelf)) * eased(0.45 + 3 * noiseAt(place, 15, 500));
        const double onRock =
            std::min({scale_ * (0.15 + (2.4 * slab + pile) * (0.3 + 0.7 * slab) + 0.06 * inset),
                      0.6 * station.traits.height, 2.2 * inset});
        section.rows.push_back(
            {inset,
             std::lerp(onRock, onSand * beachHeight, std::min(1.15 * sand, 1.0)),
             {.sand = sandShare, .bare = bare, .isCrag = sand < 0.5, .isTurf = bare == 0}});
    };
    const double lip = std::lerp(0.4 + 3 * drawsAt(station.at, 5 * scale_, 3).share(), 3.2, sand) * scale_;
    if (tiers.foot > 0.8 * spacing_) add(std::min(0.4 * tiers.foot, lip), 0.5, sand);
    if (tiers.foot > 1.6 * spacing_) add(0.6 * tiers.foot, 1, sand);
    add(tiers.foot, 1.7, sand * sand);
    const double fall = (island_.size == IslandSize::Reef ? 0 : fallChanceAt(station, spacing_, island_)) /
                        static_cast<double>(section.rows.size());
    for (SectionRow& row : section.rows) {
        row.cover.boulderChance = fall;
        row.cover.boulderSize = cliffs_.boulderSize * scale_;
    }
}

/// From the section's last row up to `top`, in steps that lean unevenly.
void SectionMaker::addFace(SectionRow top, landbake::Random& random, Section& section) const {
    const SectionRow bottom = section.rows.back();
    Cover cover = top.cover;
    cover.bare = 1;
    const long steps =
        std::clamp(std::lround((top.height - bottom.height) / (1.15 * spacing_)), 1L, mostRowsInFace);
    for (long step = 1; step < steps; ++step) {
        const auto shareAt = [&](double jitter) {
            return (static_cast<double>(step) + jitter * (random.share() - 0.5)) / static_cast<double>(steps);
        };
        section.rows.push_back({std::lerp(bottom.inset, top.inset, shareAt(0.98)),
                                std::lerp(bottom.height, top.height, shareAt(0.5)), cover});
    }
    section.rows.push_back(top);
}

Section SectionMaker::at(const Station& station) const {
    const Tiers tiers = tiersAt(station);
    Section section;
    addForeshore(station, tiers, section);

    landbake::Random random{seedAt(seed_, frame_.toNoise(station.at))};
    if (tiers.isDune()) {
        addDune(station, tiers, random, section);
    } else {
        addCliff(station, tiers, random, section);
    }
    return section;
}

/// It rises smoothly to the landform, and here and there sand blows up into its turf.
void SectionMaker::addDune(const Station& station, const Tiers& tiers, landbake::Random& random,
                           Section& section) const {
    const double blown = 2 * noiseAt(station.at, 17) + 0.4 * (random.share() - 0.5);
    const double width = std::max(tiers.run * station.traits.height, 2 * spacing_);
    const double foot = section.rows.back().height;

    // The turf is thin on its face, in some places all the way up.
    const double worn = noiseAt(station.at, 71, 300);
    const auto thin = [&](double usual) { return 0.4 * eased(usual + 1.5 * worn + 0.25 * blown); };

    for (const auto& [behind, sand] :
         {std::pair(0.45 * spacing_, std::max(eased(1.6 * blown + 0.15), thin(1))),
          {spacing_, thin(0.55)},
          {width, thin(0)}}) {
        const double top = landform_.heightAt(station.at + station.inland * (tiers.foot + behind));
        section.rows.push_back(
            {tiers.foot + behind,
             std::lerp(foot, top, std::sqrt(behind / width) * eased(0.4 + 0.6 * behind / width)),
             {.sand = sand, .isTurf = true}});
    }
}

void SectionMaker::addCliff(const Station& station, const Tiers& tiers, landbake::Random& random,
                            Section& section) const {
    section.lean = eased(0.5 + 3 * noiseAt(station.at, 130, 700)) - 0.5;
    const double shoulder = tiers.rim + scale_ * (2.5 + 1.5 * random.share());
    const double top = landform_.heightAt(station.at + station.inland * shoulder);
    const double foot = section.rows.back().height;

    const auto heightOf = [&](double share) {
        return std::lerp(foot, std::max(top, foot), share + 0.14 * (random.share() - 0.5));
    };

    // No face is flat from one station to the next.
    const auto chipped = [&](double inset) { return inset + 0.3 * spacing_ * random.share(); };
    const auto cover = [&](double grassy, double light) {
        const double grass = eased(grassy + 2.2 * noiseAt(station.at, 11));
        return Cover{.bare = 1 - grass, .isCrag = true, .light = light};
    };
    if (top - foot > 0.75 * spacing_) {
        const double width = tiers.ledgeBack - tiers.ledgeFront;
        const double ledge = heightOf(tiers.ledgeHeight * tiers.rimHeight);
        const double grassy = ledge > 2.5 * island_.coast->wetHeight ? 0.16 * width / scale_ - 0.2 : -1;
        addFace({std::min(chipped(tiers.ledgeFront), tiers.ledgeBack - 0.2 * width), ledge,
                 cover(grassy - 0.3, tiers.lowerLight)},
                random, section);
        if (width > 0.25 * spacing_)
            section.rows.push_back({tiers.ledgeBack, ledge + std::min(0.3 * width, 0.08 * top),
                                    cover(grassy, 0.9 * tiers.upperLight)});
    }
    const double rim = std::min(chipped(tiers.rim), shoulder - scale_);
    addFace({rim, std::max(heightOf(tiers.rimHeight), section.rows.back().height),
             cover(0.7 - tiers.slump, tiers.upperLight)},
            random, section);
    section.rows.push_back({shoulder, top, {.bare = cover(1.5, 1).bare}});
}

}  // namespace baker
