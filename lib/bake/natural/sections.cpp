#include "bake/natural/sections.hpp"

#include "bake/natural/blocks.hpp"
#include "base/angles.hpp"

namespace baker {
namespace {

/// Metres inland for each metre up the dune behind a beach.
constexpr double duneRun = 2.6;
constexpr long mostRowsInFace = 3;

}  // namespace

/// Insets are metres, and heights shares of the cliff's.
struct SectionMaker::Tiers {
    double sandy = 0;  ///< 0..1.
    double run = 0;    ///< Metres inland for each metre up.
    double foot = 0, ledgeFront = 0, ledgeBack = 0, rim = 0;
    double ledgeHeight = 0, rimHeight = 0;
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
      scale_(featureScaleOf(island.profile)),
      spacing_(spacingOf(island.profile, *island.coast)),
      bayRun_(1 / riseAt(cliffs_.baySlope)),
      headlandRun_(1 / riseAt(cliffs_.headlandSlope)),
      seed_(seedFor(island.coast->seed, "cliffs")),
      noise_(seed_) {}

SectionMaker::Tiers SectionMaker::tiersAt(const Station& station) const {
    const auto [exposure, beach, height] = station.traits;
    const double blockSize = cliffs_.buttressWidth * scale_;
    landbake::Random lower = blockAt(station.at, 0.7 * blockSize, seed_);
    landbake::Random upper = blockAt(station.at, 1.1 * blockSize, seed_ + 1);
    Tiers tiers{.sandy = eased(1.6 * beach)};
    const double dune = eased(2.2 * beach - 1.1);
    tiers.run = std::lerp(std::lerp(bayRun_, headlandRun_, eased(1.7 * exposure - 0.15)), duneRun, dune);
    // A low bank has only slight buttresses, and a dune has none.
    const double bold = scale_ * std::min(1.0, 0.3 + height / (10 * scale_)) * (1 - dune);

    const double platform =
        scale_ * (0.7 + 6 * eased(0.2 + 1.7 * noise_.at(station.at * (1 / (33 * scale_)))));
    const double backshore = 1 + 0.5 * noise_.at(station.at * (1 / (19 * scale_)));
    const double base =
        std::max(platform * (1 - tiers.sandy), beach * island_.profile.beachWidth * backshore);
    tiers.foot = base + bold * cliffs_.buttressDepth * eased(1.4 * lower.share() - 0.2);
    tiers.ledgeHeight = 0.15 + 0.6 * lower.share();
    tiers.ledgeFront = tiers.foot + tiers.run * tiers.ledgeHeight * height * (0.6 + 0.6 * lower.share());
    const double upperFace =
        base + tiers.run * tiers.ledgeHeight * height +
        bold * (cliffs_.buttressDepth * eased(1.4 * upper.share() - 0.2) + 0.8 * cliffs_.ledgeWidth);

    tiers.ledgeBack = std::max(upperFace, tiers.ledgeFront + 0.4 * scale_);
    tiers.rimHeight = 0.97 - (1 - dune) * 0.3 * eased(1.5 * upper.share() - 0.5);
    tiers.rim = tiers.ledgeBack + tiers.run * (1 - tiers.ledgeHeight) * height * (0.6 + 0.6 * upper.share());
    return tiers;
}

void SectionMaker::addForeshore(const Station& station, const Tiers& tiers, Section& section) const {
    const double beachHeight = std::max(island_.profile.beachHeight, 0.1);
    const double rocky = std::min(scale_ * (0.8 + 1.3 * noise_.at(station.at * (1 / (5 * scale_)))),
                                  0.3 * station.traits.height);
    const double rockFoot = std::max(rocky, 0.05) * std::min(1.0, 0.5 + tiers.foot / (6 * scale_));
    const auto add = [&](double inset, double onRock, double onSand, double sand) {
        section.rows.push_back({inset,
                                std::lerp(onRock * rockFoot, onSand * beachHeight, tiers.sandy),
                                {sand, 1 - eased(2.2 * station.traits.beach - 1.1), sand < 0.5}});
    };
    if (tiers.foot > 0.6 * spacing_)
        add(std::min(0.35 * tiers.foot, std::lerp(1.1, 3.2, tiers.sandy) * scale_), 0.6, 0.5, tiers.sandy);
    if (tiers.foot > 2.2 * spacing_) add(0.6 * tiers.foot, 0.75, 1, tiers.sandy);
    add(tiers.foot, 1, 1.7, tiers.sandy * tiers.sandy);
}

/// From the section's last row up to `top`, in steps that lean unevenly.
void SectionMaker::addFace(SectionRow top, landbake::Random& random, Section& section) const {
    const SectionRow bottom = section.rows.back();
    const long steps =
        std::clamp(std::lround((top.height - bottom.height) / (1.15 * spacing_)), 1L, mostRowsInFace);
    for (long step = 1; step < steps; ++step) {
        const auto shareAt = [&](double jitter) {
            return (static_cast<double>(step) + jitter * (random.share() - 0.5)) / static_cast<double>(steps);
        };
        section.rows.push_back({std::lerp(bottom.inset, top.inset, shareAt(0.98)),
                                std::lerp(bottom.height, top.height, shareAt(0.5)),
                                {.bare = 1, .isCrag = true}});
    }
    section.rows.push_back(top);
}

Section SectionMaker::at(const Station& station) const {
    const Tiers tiers = tiersAt(station);
    Section section{.foot = tiers.foot};
    addForeshore(station, tiers, section);

    landbake::Random random{seedFor(seed_, {toGrid(station.at).x, toGrid(station.at).z})};
    const double shoulder = tiers.rim + scale_ * (2 + 1.5 * random.share());
    const double top = landform_.heightAt(station.at + station.inland * shoulder);
    const double foot = section.rows.back().height;
    const auto heightOf = [&](double share) {
        return std::lerp(foot, std::max(top, foot), share + 0.05 * (random.share() - 0.5));
    };
    const double steep = 1 - eased((tiers.run - 1.1) / 1.1);
    const auto cover = [&](double grassy) {
        const double grass = eased(grassy + 2.2 * noise_.at(station.at * (1 / (11 * scale_))));
        return Cover{.bare = steep * (1 - grass), .isCrag = steep > 0.5};
    };
    if (top - foot > 0.9 * spacing_) {
        const double width = tiers.ledgeBack - tiers.ledgeFront;
        const double ledge = heightOf(tiers.ledgeHeight * tiers.rimHeight);
        const double grassy = ledge > 2.5 * island_.coast->wetHeight ? 0.22 * width / scale_ - 0.1 : -1;
        addFace({tiers.ledgeFront, ledge, cover(grassy - 0.2)}, random, section);
        if (width > 0.25 * spacing_)
            section.rows.push_back(
                {tiers.ledgeBack, ledge + std::min(0.3 * width, 0.08 * top), cover(grassy)});
    }
    addFace({tiers.rim, heightOf(tiers.rimHeight), cover(0.6)}, random, section);
    section.rows.push_back({shoulder, top, {.bare = cover(1.35).bare}});
    return section;
}

}  // namespace baker
