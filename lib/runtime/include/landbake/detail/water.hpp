// SPDX-License-Identifier: MIT
// Questions to the sea's triangles, in millimetres. The baker asks them too.
#pragma once

#include <landbake/detail/buffer.hpp>
#include <landbake/detail/format.hpp>
#include <landbake/detail/legs.hpp>

namespace landbake::detail {

/// A point, and a triangle that holds it inside or on its border.
struct MeshPoint {
    Point at;
    std::uint32_t triangle;
};

bool holds(const Water& water, std::uint32_t triangle, Point point);

std::optional<MeshPoint> locate(const Water& water, Point point);

/// The triangle of a point that need not be on the grid. `likely` is tried first.
std::optional<std::uint32_t> locate(const Water& water, Vec2 point, std::uint32_t likely);

/// The triangle round a cape that lies in a direction from it, which is one that a ship passing it lies in.
std::uint32_t triangleToward(const Water& water, std::uint32_t cape, Vec2 direction);

/// Looks from a triangle's corner, across the side opposite, for a place on a wall that is nearer than
/// `widest`.
std::optional<Vec2> footAcross(const Water& water, std::uint32_t triangle, std::uint32_t side, double widest);

/// Whether all of a leg keeps `radius` from the walls. The triangle is one that comes nearer than that to the
/// leg. `pending` is working memory, for want of which the answer is no.
bool keepsOffLand(const Water& water, std::uint32_t triangle, const Leg& leg, double radius,
                  Pile<Link>& pending);

/// Whether an arc keeps `radius` from land, given that both its ends do.
bool keepsOffLand(const Land& land, const Arc& arc, double radius);

/// Where a route from a point at sea has all its room, for this clearance: at the point itself, or else at
/// the end of its first leg. `None` where it can see no such place. Only the land and the water of the tables
/// are read.
Result<Point> berthNear(const Tables& tables, Point point, std::int64_t clearance);

}  // namespace landbake::detail
