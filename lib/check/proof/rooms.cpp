#include "check/proof/rooms.hpp"

#include <landbake/detail/land.hpp>
#include <landbake/detail/rules.hpp>

namespace baker {
namespace {

constexpr std::uint32_t noRoom = UINT32_MAX;

}  // namespace

Rooms::Rooms(const WorldPart& part)
    : part_(part),
      water_(*part.inputs.playerWater),
      tables_(tablesOf(*part.world)),
      radius_(toMillimetres(part.inputs.player.radius.value())),
      roomOf_(water_.mesh.triangles.size(), noRoom),
      entrances_(features().size()) {
    for (std::uint32_t triangle = 0; triangle < roomOf_.size(); ++triangle) {
        if (roomOf_[triangle] == noRoom) fill(triangle);
    }
    for (std::uint32_t triangle = 0; triangle < roomOf_.size(); ++triangle) {
        for (std::uint32_t side = 0; side < 3; ++side) {
            const landbake::detail::Link link = water_.mesh.triangles[triangle].across[side];
            if (link.kind() == landbake::detail::Link::Wall || roomOf_[link.triangle()] == roomOf_[triangle])
                continue;
            Gates gates = gatesInto({triangle, side});
            for (const auto& [feature, kind] : gates) {
                if (kind == GateRecord::Margin) entrances_[feature].push_back({triangle, side});
            }
            doors_.insert({roomOf_[link.triangle()], roomOf_[triangle], std::move(gates)});
        }
    }
}

std::int64_t Rooms::rangeOf(std::size_t feature) const {
    return landbake::detail::touchRange(features()[feature], radius_);
}

std::array<Point, 3> Rooms::cornersOf(std::uint32_t triangle) const {
    const auto& [a, b, c] = water_.mesh.triangles[triangle].corners;
    return {water_.mesh.points[a], water_.mesh.points[b], water_.mesh.points[c]};
}

Point Rooms::middleOf(std::uint32_t triangle) const {
    const auto [a, b, c] = cornersOf(triangle);
    return toGrid((toMetres(a) + toMetres(b) + toMetres(c)) * (1.0 / 3));
}

Rooms::Side Rooms::opposite(Side side) const {
    const landbake::detail::Link link = water_.mesh.triangles[side.triangle].across[side.side];
    return {link.triangle(), link.side()};
}

Rooms::Gates Rooms::gatesInto(Side side) const {
    Gates gates;
    const std::array<std::uint32_t, 3>& corners = water_.mesh.triangles[side.triangle].corners;
    const std::uint32_t from = corners[side.side];
    for (std::uint32_t i = water_.firstGates[from]; i < water_.firstGates[from + 1]; ++i) {
        const GateRecord& gate = water_.gates[i];
        if (gate.to == after(corners, side.side)) gates.emplace_back(gate.feature, gate.kind);
    }
    return gates;
}

void Rooms::fill(std::uint32_t first) {
    const auto room = static_cast<std::uint32_t>(covers_.size());
    Point sample;
    std::int64_t largest = 0;
    roomOf_[first] = room;
    for (std::vector<std::uint32_t> pending{first}; !pending.empty();) {
        const std::uint32_t triangle = pending.back();
        pending.pop_back();
        const auto [a, b, c] = cornersOf(triangle);
        if (const std::int64_t area = turn(a, b, c); area > largest) {
            largest = area;
            sample = middleOf(triangle);
        }
        for (std::uint32_t side = 0; side < 3; ++side) {
            const landbake::detail::Link link = water_.mesh.triangles[triangle].across[side];
            if (link.kind() == landbake::detail::Link::Wall || roomOf_[link.triangle()] != noRoom ||
                !gatesInto({triangle, side}).empty() || !gatesInto(opposite({triangle, side})).empty())
                continue;
            roomOf_[link.triangle()] = room;
            pending.push_back(link.triangle());
        }
    }
    covers_.push_back(coversAt(sample));
}

std::vector<std::uint32_t> Rooms::coversAt(Point point) const {
    std::vector<std::uint32_t> covers;
    const std::int64_t margin = radius_ + toMillimetres(playerBerth);
    forEachFeatureNear(tables_.atlas, BoxRecord::round(point, point, margin), [&](std::uint32_t index) {
        const Feature feature = features()[index];
        if ((isSolidBarrier(feature) || isDeadly(feature)) && isNear(shapeOf(feature), point, margin))
            covers.push_back(index);
    });
    return covers;
}

std::optional<MeshPoint> Rooms::berthAt(Point point) const {
    if (isLand(tables_.land, point)) return std::nullopt;
    return baker::berthIn(water_, tables_, point, radius_);
}

std::optional<MeshPoint> Rooms::berthIn(std::uint32_t triangle, Vec2 point) const {
    if (!isOnMap(point)) return std::nullopt;
    const auto [a, b, c] = cornersOf(triangle);
    for (const int dx : {0, -1, 1}) {
        for (const int dz : {0, -1, 1}) {
            const Point at = toGrid(point) + Point{dx, dz};
            if ((turn(a, b, at) | turn(b, c, at) | turn(c, a, at)) >= 0) return MeshPoint{at, triangle};
        }
    }
    return std::nullopt;
}

MeshPoint Rooms::berthOn(Side side, Point near) const {
    const std::array<Point, 3> corners = cornersOf(side.triangle);
    const Point from = corners[side.side];
    const Point to = after(corners, side.side);
    const double share = nearestAlong(toMetres(near), toMetres(from), toMetres(to));
    return berthIn(side.triangle, lerp(toMetres(from), toMetres(to), share))
        .value_or(MeshPoint{share < 0.5 ? from : to, side.triangle});
}

Rooms::Gates Rooms::barriersAlong(Point from, Point to) const {
    Gates barriers;
    forEachFeatureNear(tables_.atlas, BoxRecord::round(from, to, 0), [&](std::uint32_t index) {
        const Feature other = features()[index];
        if (!isSolidBarrier(other) || !entryOf(shapeOf(other), from, to)) return;
        const bool isWrongWay =
            isOneWay(other) && wrongWayEntryOf(shapeOf(other).polygon, other.rules().side, from, to);
        barriers.emplace_back(index, isWrongWay ? GateRecord::Back : GateRecord::Front);
    });
    return barriers;
}

}  // namespace baker
