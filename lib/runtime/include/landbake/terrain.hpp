// SPDX-License-Identifier: MIT
// Views of an island's interior. Like those of views.hpp, they are valid while the world is open.
#pragma once

#include <landbake/status.hpp>
#include <landbake/views.hpp>

namespace landbake {

/// A place on an island's surface.
struct Ground {
    Vec3 point;
    Vec3 normal;                ///< The unit normal of the triangle there.
    std::string_view material;  ///< As in the glTF, such as "LandGrass".
    Island island;
};

/// A tree, a rock or the like.
struct Scattered {
    std::string_view type;
    Vec3 position;
    Vec2 forward;
    double scale = 1;
};

/// An arch, an overhang or a stack.
class LANDBAKE_API Formation : public detail::Handle<"Formation"> {
public:
    FormationKind kind() const noexcept;
    /// The ground at its middle.
    Vec3 position() const noexcept;
    Vec2 forward() const noexcept;
    /// Its width, its height, and its depth along `forward`.
    Vec3 size() const noexcept;
};

/// An entry of the map's catalogue.
class LANDBAKE_API BuildingType : public detail::Handle<"BuildingType"> {
public:
    std::string_view name() const noexcept;
    /// A hash of the name, so a saved building keeps its type whatever is added to the catalogue. Never 0.
    std::uint32_t id() const noexcept;
    /// Cells along x and along z, before it is turned.
    int width() const noexcept;
    int depth() const noexcept;
    /// Degrees.
    int maxSlope() const noexcept;
    /// The id of a type of which one must stand near, or 0.
    std::uint32_t needs() const noexcept;
    /// How near, from centre to centre.
    double within() const noexcept;
};

/// What a player has built. It is plain numbers, to save as they are.
struct Building {
    std::uint32_t type = 0;      ///< A `BuildingType::id()`.
    GridCell cell;               ///< The least cell of its footprint, as it is turned.
    std::uint32_t rotation = 0;  ///< Quarter turns, 0 to 3. Each takes its front from +z toward +x.
    friend bool operator==(const Building&, const Building&) = default;
};

/// Where to draw a building.
struct Placement {
    Building building;
    Vec3 position;  ///< The ground at the centre of its footprint, or the waterline off the island.
    Vec2 forward;
};

/// Why a cell takes no building. They are bits, so that a verdict can hold several.
enum class Obstacle : std::uint32_t {
    None = 0,
    OffIsland = 1,
    Anchor = 2,
    Formation = 4,
    TooSteep = 8,
    Occupied = 16,
};

struct CellFacts {
    Vec3 center;
    int slope = 0;                       ///< Degrees, rounded up; 0 where there is an obstacle.
    Obstacle obstacle = Obstacle::None;  ///< `OffIsland`, `Anchor` or `Formation`, if any.
};

/// The baked cells of one island. Cell (x, z) covers `x * cellSize()` up to `(x + 1) * cellSize()` of the
/// world, and the same in z, so its numbers outlast any edit of the island.
///
/// A cell's slope is that of the steepest triangle from its centre to two corners. It is blocked if any part
/// of it is off the island, within `padRadius` of an anchor, or in a formation's footprint. Scatter blocks
/// nothing. Cells take 3 bytes, in chunks of 32 by 32, so only those that a game touches are paged in.
class LANDBAKE_API BuildGrid : public detail::Handle<"BuildGrid"> {
public:
    Island island() const noexcept;
    double cellSize() const noexcept;
    /// Every cell beyond `columns()` by `rows()` from this one is off the island.
    GridCell first() const noexcept;
    int columns() const noexcept;
    int rows() const noexcept;

    Result<GridCell> cellAt(Vec2 point) const noexcept;
    CellFacts facts(GridCell cell) const noexcept;
    /// The building whose centre is nearest to a point. An odd side is centred on a cell, and an even one on
    /// the line between two.
    Result<Placement> snap(std::uint32_t type, Vec2 point, std::uint32_t rotation = 0) const noexcept;
    Result<Placement> placementOf(Building building) const noexcept;
};

/// What was baked for an island that has `terrain`, a `buildGrid` or a natural coast.
class LANDBAKE_API Terrain : public detail::Handle<"Terrain"> {
public:
    Island island() const noexcept;
    /// The most that the mesh is off the relief, at its samples. `World::ground` reads the mesh itself.
    double heightError() const noexcept;
    /// The island's `terrain`, as JSON with the defaults filled in.
    std::string_view settings() const noexcept;

    std::size_t scatterCount() const noexcept;
    /// The items of one rule stand together. An index out of range asserts.
    Scattered scattered(std::size_t index) const noexcept;
    ListOf<Formation> formations() const noexcept;
    Result<BuildGrid> buildGrid() const noexcept;
};

}  // namespace landbake
