#pragma once

#include <span>

#include "bake/pieces/island_piece.hpp"
#include "geometry/box_tree.hpp"

namespace baker {

/// The finished surface of one of some islands.
struct IslandGround {
    const GroundIndex* index = nullptr;
    Point origin;
    bool hasGrid = false;
};

/// The ground in and round one island as it is drawn: where islands overlap, the highest. Points count from
/// that island's origin.
class DrawnGround {
public:
    /// `boxes` has the box of each of `all`, on the map.
    DrawnGround(std::span<const IslandGround> all, const BoxTree& boxes, std::size_t island, const Box& box);

    const GroundIndex& own() const { return *all_[island_].index; }
    Point origin() const { return all_[island_].origin; }

    /// Nothing at sea.
    std::optional<double> heightAt(Vec2 point) const;
    /// The ground height of the highest other island, at any point of the map.
    std::optional<double> heightOfOthersAt(Vec2 point) const;

    /// Whether another island is above this height, at a point of this one.
    bool buries(Vec2 point, double height) const;
    /// Whether `World::ground` answers with another island, at a point where this one has this height.
    bool belongsToOther(Vec2 point, double height) const;

    /// Calls `visit(from, to)` for the sides of other islands' triangles that come within this one's box.
    void forEachSideOfOthers(const std::function<void(Vec3, Vec3)>& visit) const;

private:
    /// Calls `test(island, height)` for each other island at a point, until it holds.
    template <class Test>
    bool anyOtherAt(Vec2 point, const Test& test) const;

    std::span<const IslandGround> all_;
    const BoxTree& boxes_;
    std::size_t island_;
    Box box_;
    bool isAlone_;  ///< No other box meets its own.
};

}  // namespace baker
