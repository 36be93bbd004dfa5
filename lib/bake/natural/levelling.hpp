#pragma once

#include <optional>

#include "bake/terrain/pads.hpp"
#include "geometry/box_tree.hpp"

namespace baker {

/// The pads of a natural island, and what they do to the ground round them.
class Levelling {
public:
    /// The `fixed` pads keep their heights, and one of the `free` that overlaps such a pad joins it.
    /// `spacing` is the metres between the mesh's vertices.
    Levelling(std::vector<Pad> fixed, std::vector<Pad> free, double padRadius, double spacing);

    /// The vertices that make them level: each one's middle, and then a ring round it.
    std::vector<Vec3> vertices() const;

    /// Metres beyond the nearest pad's ring. Infinite where no pad's slope reaches.
    double clearanceAt(Vec2 place) const { return nearestTo(place).first; }

    /// A height of the ground, `inset` metres from the shore, eased toward that of a pad nearby. Nothing
    /// within a pad or just beside it, where the mesh has no vertex but the pad's own.
    std::optional<double> heightAt(Vec2 place, double wild, double inset) const;

private:
    std::pair<double, const Pad*> nearestTo(Vec2 place) const;

    double radius_;  ///< Of a ring of vertices, whose sides stay outside the pad.
    double spacing_;
    double slopeWidth_;
    std::vector<Pad> pads_;
    BoxTree tree_;
};

}  // namespace baker
