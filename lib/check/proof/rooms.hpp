#pragma once

#include <set>

#include <landbake/detail/gates.hpp>

#include "bake/routes/gated_water.hpp"
#include "check/proof/world_part.hpp"

namespace baker {

using landbake::detail::MeshPoint;

/// The water that the player's ship can sail on one map, cut up along all that may bar its way, and along the
/// margins that it keeps round those.
class Rooms {
public:
    /// The map has the player's water, and outlives the rooms.
    explicit Rooms(const WorldPart& part);

    /// What a way goes into, by feature.
    using Gates = std::vector<std::pair<std::uint32_t, GateRecord::Kind>>;
    /// One way between two rooms.
    struct Door {
        std::uint32_t from = 0, to = 0;
        Gates gates;
        friend auto operator<=>(const Door&, const Door&) = default;
    };
    /// A side of a triangle, with that triangle on its left.
    struct Side {
        std::uint32_t triangle = 0, side = 0;
    };

    const WorldPart& part() const { return part_; }
    landbake::ListOf<Feature> features() const { return part_.features(); }
    const GatedWater& water() const { return water_; }
    const landbake::detail::Tables& tables() const { return tables_; }
    /// The ship's, in millimetres.
    std::int64_t radius() const { return radius_; }
    /// Millimetres from a feature's shape within which the ship's centre touches it.
    std::int64_t rangeOf(std::size_t feature) const;

    std::size_t size() const { return covers_.size(); }
    const std::set<Door>& doors() const { return doors_; }
    std::uint32_t roomOf(std::uint32_t triangle) const { return roomOf_[triangle]; }
    const std::vector<std::uint32_t>& ofTriangles() const { return roomOf_; }
    /// The features that bar the way, in or beside which a room lies.
    const std::vector<std::uint32_t>& coversOf(std::uint32_t room) const { return covers_[room]; }
    /// The sides through which the ship comes into a feature's margin.
    const std::vector<Side>& entrancesOf(std::size_t feature) const { return entrances_[feature]; }

    std::array<Point, 3> cornersOf(std::uint32_t triangle) const;
    Point middleOf(std::uint32_t triangle) const;
    /// A side that is no wall, as the triangle across it has it.
    Side opposite(Side side) const;
    /// What the ship goes into when it comes into a triangle through a side.
    Gates gatesInto(Side side) const;

    /// Where a ship that is put at a point enters clear water.
    std::optional<MeshPoint> berthAt(Point point) const;
    /// The point, if the triangle holds it, or else one within a millimetre that it does hold.
    std::optional<MeshPoint> berthIn(std::uint32_t triangle, Vec2 point) const;
    /// The place on a side that is nearest to a point.
    MeshPoint berthOn(Side side, Point near) const;
    /// The barriers that may stop a shot along a segment.
    Gates barriersAlong(Point from, Point to) const;

private:
    void fill(std::uint32_t first);
    std::vector<std::uint32_t> coversAt(Point point) const;

    const WorldPart& part_;
    const GatedWater& water_;
    const landbake::detail::Tables& tables_;
    std::int64_t radius_;
    std::vector<std::uint32_t> roomOf_;               ///< For each triangle.
    std::vector<std::vector<std::uint32_t>> covers_;  ///< For each room.
    std::vector<std::vector<Side>> entrances_;        ///< For each feature.
    std::set<Door> doors_;
};

}  // namespace baker
