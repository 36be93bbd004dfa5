// SPDX-License-Identifier: MIT
// Typed views of an open world. Each is two words, to pass by value, and is valid while the world is open.
// Text is UTF-8 and is followed by a NUL.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <landbake/handles.hpp>

namespace landbake {

/// A solid convex prism that ships collide with.
class LANDBAKE_API Hull : public detail::Handle<"Hull"> {
public:
    /// Counter-clockwise, with x to the right and z up.
    Points footprint() const noexcept;
    double minY() const noexcept;
    double maxY() const noexcept;
};

/// The place of a landmark.
class LANDBAKE_API Anchor : public detail::Handle<"Anchor"> {
public:
    std::string_view type() const noexcept;
    Vec3 position() const noexcept;
    /// A unit vector toward the sea.
    Vec2 forward() const noexcept;
    /// The edge of the outline that it stands behind.
    std::size_t edge() const noexcept;
    /// The designer's JSON object, or empty.
    std::string_view properties() const noexcept;
};

class LANDBAKE_API Island : public detail::Handle<"Island"> {
public:
    /// Its place in `World::islands()`.
    std::size_t index() const noexcept { return place(); }
    std::string_view id() const noexcept;
    /// Empty when the island has no city.
    std::string_view cityId() const noexcept;
    IslandSize size() const noexcept;
    Profile profile() const noexcept;
    /// The outline, in the map's own order and winding.
    Points polygon() const noexcept;
    ListOf<Points> holes() const noexcept;
    /// The harbour's edges are `harborWidth()` from this one on, wrapping past the last.
    std::size_t harborEdge() const noexcept;
    std::size_t harborWidth() const noexcept;
    /// Give them to one static body, so that a hit on a seam between two is one impact.
    ListOf<Hull> hulls() const noexcept;
    ListOf<Anchor> anchors() const noexcept;
    /// The designer's JSON object, or empty.
    std::string_view properties() const noexcept;
};

/// The water that a city's patrol ships keep to. Cell (i, j) is centred on origin + (i, j) * cellSize.
class LANDBAKE_API PatrolGrid : public detail::Handle<"PatrolGrid"> {
public:
    Vec2 origin() const noexcept;
    double cellSize() const noexcept;
    std::size_t columns() const noexcept;
    std::size_t rows() const noexcept;
    /// False for a cell that is closed or off the grid.
    bool isOpen(std::size_t i, std::size_t j) const noexcept;
};

class LANDBAKE_API Harbor : public detail::Handle<"Harbor"> {
public:
    /// Its place in `World::harbors()`.
    std::size_t index() const noexcept { return place(); }
    Island island() const noexcept;
    std::string_view cityId() const noexcept;
    Anchor dock() const noexcept;
    double safeZoneRadius() const noexcept;
    /// Where patrol ships start, facing as the dock does. None when no open water is in sight of it.
    std::optional<Vec2> spawn() const noexcept;
    /// From left to right, looking out to sea.
    Points turrets() const noexcept;
    PatrolGrid patrol() const noexcept;
};

/// The map's settings that matter while the game runs.
class LANDBAKE_API Settings : public detail::Handle<"Settings"> {
public:
    Handedness handedness() const noexcept;
    /// One for each ship size, in the map's order.
    std::span<const double> clearances() const noexcept;
    ImpactSettings impact() const noexcept;
    /// Whom the damage of running aground is put down to.
    std::string_view faction() const noexcept;
    SteeringSettings steering() const noexcept;
    WanderSettings wander() const noexcept;
    /// The sizes of `settings.fleet.ships`, in the map's order: at most 8, and none where the map gives none.
    std::size_t shipSpecCount() const noexcept;
    /// Ready for `Fleet::add`. An index out of range asserts.
    ShipSpec shipSpec(std::size_t index) const noexcept;
};

}  // namespace landbake
