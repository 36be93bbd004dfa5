// SPDX-License-Identifier: MIT
// Finding a place in the water of one clearance, in millimetres. The baker does so too.
#pragma once

#include <optional>

#include <landbake/detail/format.hpp>
#include <landbake/features.hpp>

namespace landbake::detail {

/// A point, and a triangle that holds it inside or on its border.
struct MeshPoint {
    Point at;
    std::uint32_t triangle;
};

std::optional<MeshPoint> locate(const Water& water, Point point);

/// Where a route from a point at sea enters the water: at the point itself, or else at the nearest place
/// that it can see. Nothing when there is none, or when going there would cost a clearance that the point
/// has.
std::optional<MeshPoint> wayOut(const Land& land, const Water& water, std::int64_t clearance, Point point);

/// Where a route from a point at sea enters a gated water, outside the margins of all that the mask has
/// closed but a hazard that the point is in. The way there passes no gap that such a feature makes.
std::optional<MeshPoint> wayOut(const Tables& tables, const Water& gated, const Mask& mask,
                                std::int64_t clearance, Point point);

}  // namespace landbake::detail
