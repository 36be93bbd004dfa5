// The shore in cross-section: from the waterline over a beach or a platform, and then up a dune, or up two
// tiers of cliff with a ledge between. A cliff grows low and gentle before a dune takes over.
#pragma once

#include "bake/natural/landform.hpp"
#include "bake/natural/sheet.hpp"

namespace baker {

struct SectionRow {
    double inset = 0, height = 0;
    Cover cover;
};

struct Section {
    std::vector<SectionRow> rows;  ///< Going inland, without the waterline. The last lies on the landform.

    double lean = 0;  ///< Metres along the shore for each metre up, so that no joint in the rock is plumb.

    /// Between the rows, and level beyond them.
    double heightAt(double inset) const;
};

class SectionMaker {
public:
    SectionMaker(const IslandPlan& island, const Landform& landform);

    Section at(const Station& station) const;

private:
    struct Tiers;

    /// At a place of the map, with features of about `size` metres on a large island. Each layer is unlike
    /// the others.
    double noiseAt(Vec2 place, double size, double layer = 0) const;
    /// The draws of the block, about `size` metres across, at a place of the map. Each layer has its own
    /// blocks.
    landbake::Random drawsAt(Vec2 place, double size, std::uint64_t layer) const;

    Tiers tiersAt(const Station& station) const;
    void addForeshore(const Station& station, const Tiers& tiers, Section& section) const;
    void addDune(const Station& station, const Tiers& tiers, landbake::Random& random,
                 Section& section) const;
    void addCliff(const Station& station, const Tiers& tiers, landbake::Random& random,
                  Section& section) const;
    void addFace(SectionRow top, landbake::Random& random, Section& section) const;

    const IslandPlan& island_;
    const CliffPlan& cliffs_;
    const Landform& landform_;
    GroundFrame frame_;  ///< Unscaled, since rock keeps its size on any island.
    double scale_, spacing_;
    double bayRun_, headlandRun_;  ///< Metres inland for each metre up.
    std::uint64_t seed_;
    Noise noise_;
};

}  // namespace baker
