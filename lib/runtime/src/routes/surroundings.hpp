// SPDX-License-Identifier: MIT
// The closed barriers and hazards round a point that may be nearer to them than its clearance. Millimetres.
#pragma once

#include <landbake/detail/gates.hpp>

namespace landbake::detail {

/// A segment that a ship cannot cross. It runs clockwise round the point that it was found from, as a shore
/// that faces that point does.
struct Screen {
    Point from, to;
};

/// A gap is a place where two obstacles leave less than two clearances between them.
enum class Gaps { BesideFeatures, All };

class Surroundings {
public:
    Surroundings(const Tables& tables, const Mask& mask, std::int64_t clearance, Point eye)
        : tables_(tables), mask_(mask), clearance_(clearance), eye_(eye) {}

    /// Whether a triangle of the gated water is certain to lie outside every closed feature's margin.
    bool isClear(const Water& water, std::uint32_t triangle) const;
    /// An edge of a closed feature that lies between the eye and a point.
    std::optional<Screen> featureBefore(Point point) const;
    /// A gap that a ship would pass between the eye and a point.
    std::optional<Screen> gapBefore(Point point, Gaps gaps) const;

private:
    /// An edge or, with a radius, a circle round `from`.
    struct Stroke {
        Point from, to;
        std::int32_t radius = 0;
        bool isLand = false;
    };

    /// Whether `test(record, shape)` holds for a closed feature that may be within `reach` of a segment. A
    /// hazard that the eye is in does not count, since a ship may leave it.
    template <class Test>
    bool anyClosedNear(Point from, Point to, std::int64_t reach, Test test) const;
    /// Whether `test(stroke)` holds for a stroke of land or of a closed feature within two clearances of the
    /// way from the eye to a point.
    template <class Test>
    bool anyStrokeBeside(Point point, Test test) const;
    /// The gap from the start of one stroke to the nearest point of another, if the way to `point` passes it.
    std::optional<Screen> gapBetween(const Stroke& tip, const Stroke& side, Point point) const;
    Screen facingEye(Point a, Point b) const { return turn(eye_, a, b) < 0 ? Screen{a, b} : Screen{b, a}; }

    const Tables& tables_;
    Mask mask_;
    std::int64_t clearance_;
    Point eye_;
};

}  // namespace landbake::detail
