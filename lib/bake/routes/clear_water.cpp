#include "bake/routes/clear_water.hpp"

#include <numbers>

#include "geometry/offset.hpp"
#include "geometry/rings.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

/// A route keeps its clearance to within this, so a smaller one needs no room at all. Metres.
constexpr double leastClearance = 0.01;
/// Room for rounding the ship's corners, and the points where walls cross. Metres.
constexpr double roundingRoom = 0.002;

/// A regular polygon between the circles of the clearance and of the widest wall. Sixteen sides only just
/// fit, and leave room for rounding only when the ship is large.
Ring shipOutline(double clearance) {
    const int sides = clearance >= 10 ? 16 : 20;
    const double halfStep = std::numbers::pi / sides;
    const double radius =
        std::min((clearance + roundingRoom) / std::cos(halfStep), clearance * widestWall - roundingRoom);
    Ring outline;
    for (int i = 0; i < sides; ++i) {
        const double angle = (2 * i + 1) * halfStep;
        outline.push_back(toGrid(Vec2{std::cos(angle), std::sin(angle)} * radius));
    }
    // Rounding dents a ship of a few centimetres.
    for (std::size_t i = 0; i < outline.size();) {
        if (turn(before(outline, i), outline[i], after(outline, i)) > 0) {
            ++i;
        } else {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        }
    }
    return outline;
}

}  // namespace

std::vector<Ring> wallsOf(std::span<const Polygon> shapes, double clearance) {
    std::vector<std::vector<Ring>> loops;
    for (const Polygon& shape : shapes) loops.push_back(ringsWithLandOnLeft(shape));
    if (clearance >= leastClearance) return grownUnion(loops, shipOutline(clearance));
    std::vector<Ring> walls;
    for (const std::vector<Ring>& shape : loops) walls.insert(walls.end(), shape.begin(), shape.end());
    return walls;
}

LinkedTriangles clearWater(std::span<const Polygon> islands, double clearance, std::span<const Vec2> cuts) {
    return triangulateOutside(arrange(wallsOf(islands, clearance), cuts));
}

}  // namespace baker
