// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <landbake/answers.hpp>
#include <landbake/features.hpp>
#include <landbake/hooks.hpp>
#include <landbake/regions.hpp>
#include <landbake/site.hpp>
#include <landbake/status.hpp>
#include <landbake/terrain.hpp>
#include <landbake/views.hpp>

namespace landbake {

/// The release of the library that is linked, such as "1.0.0".
LANDBAKE_API const char* version() noexcept;

enum class Trust {
    Verify,   ///< Check the checksum and every index, after which no call can read out of bounds.
    Trusted,  ///< Check the header alone, in the same time at any size. For files that you ship.
};

/// An open .land file. It never changes, so threads may share it. Moving it keeps its views valid.
///
/// Points are rounded to 1 mm, land tests are exact on that grid, and the shoreline is land. Where islands
/// overlap, land is their union, and an edge that is buried in it is no shore. A query with no answer gives
/// `Status::None`. One that is given a harbour from another world, or from a failed look-up, gives
/// `Status::UnknownCity`.
///
/// Only the queries that take a `Scratch` allocate. Random queries draw evenly over the area, and use only
/// arithmetic that rounds alike on every platform.
class LANDBAKE_API World {
public:
    /// Maps the file into memory, read-only. The path is UTF-8. Windows may refuse to replace a mapped file,
    /// so an editor that stays open during bakes should use `fromBytes`.
    static Result<World> open(const char* path, Trust trust = Trust::Verify) noexcept;
    /// Reads the caller's bytes in place. They start at a multiple of 8, and outlive the world.
    static Result<World> fromBytes(std::span<const std::byte> bytes, Trust trust = Trust::Verify) noexcept;

    /// Not open: any call but an assignment asserts.
    World() noexcept;
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    std::uint32_t formatVersion() const noexcept;
    /// 32 hex digits, the same as in the manifest and the glTF that were baked with this file.
    std::string_view bakeId() const noexcept;
    Settings settings() const noexcept;
    /// In the map's order, as are the harbours.
    ListOf<Island> islands() const noexcept;
    ListOf<Harbor> harbors() const noexcept;

    /// The island at a point: the first in the map where they overlap.
    Result<Island> contains(Vec2 point) const noexcept;
    /// Whether any point of a segment is land, or closer to it than `clearance`. True after an error. The
    /// segment's ends count.
    Result<bool> segmentBlocked(Vec2 from, Vec2 to, double clearance = 0) const noexcept;
    /// The first land along a segment. From land, that is the start, with the normal that `shore` gives.
    Result<Hit> raycast(Vec2 from, Vec2 to) const noexcept;
    /// The nearest point where land meets water. The distance is negative on land. At a corner, the normal is
    /// in line with the point asked about.
    Result<Hit> shore(Vec2 point) const noexcept;

    /// The shortest sea route that keeps a clearance, by default the first that the map lists. Fails with
    /// `StartOnLand`, `GoalOnLand` or `Unreachable`. routes.hpp says what is promised of it.
    Result<Route> route(Scratch& scratch, RouteEnd from, RouteEnd to,
                        std::optional<double> clearance = std::nullopt) const noexcept;
    /// A route with all that can be asked and told of it. `RouteSearch` finds the same a slice at a time.
    Result<Course> route(Scratch& scratch, const RouteRequest& request) const noexcept;

    /// How to keep off the land ahead. The heading may have any length but 0.
    ///
    /// It casts a ray `probe` ahead, by `Settings::steering`. With no land there is no push or turn, and the
    /// throttle is 1. With land, the push is the hit's normal times `weight`, and the throttle is `throttle`.
    /// The turn is the push along the ship's right, raised to at least `minTurn` in size, and to the right
    /// when it is 0.
    Result<Steering> steer(Vec2 position, Vec2 heading) const noexcept;
    /// The cost of running aground at this many metres a second. By `Settings::impact`, it is 0 below
    /// `minSpeed`, and else `max(1, round(baseDamage * speed / 10))`, with halves rounding up.
    Result<Damage> damage(double speed) const noexcept;
    /// A random point in a circle that the ship can sail straight to. It is never behind land.
    ///
    /// It draws up to `WanderSettings::attempts` points, and takes the first that `segmentBlocked` does not
    /// block; `Waypoint::fallback` says when none passed. A ship aground counts from the nearest water. A
    /// draw past the coordinate limit is moved onto it.
    Result<Waypoint> wander(Random& random, Vec2 position, Vec2 center, double radius,
                            double clearance = 0) const noexcept {
        return wander(random, position, center, radius, clearance, [](Vec2 /*point*/) { return true; });
    }
    /// A random waypoint that also passes `test`: any `bool(Vec2)` that throws nothing.
    template <class Test>
    Result<Waypoint> wander(Random& random, Vec2 position, Vec2 center, double radius, double clearance,
                            Test test) const noexcept {
        return drawWaypoint(random, nullptr, position, center, radius, clearance, callTest<Test>, &test);
    }
    /// Whether the ship is within `WanderSettings::arrival` of its waypoint, or has land in the way. True
    /// after an error.
    Result<bool> waypointSpent(Vec2 position, Vec2 waypoint) const noexcept;
    /// A random sea point in a ring, at least `clearance` from land. `None` after 1,024 draws. A draw past
    /// the coordinate limit is skipped.
    Result<Vec2> spawn(Random& random, Vec2 center, double minRadius, double maxRadius,
                       double clearance = 0) const noexcept;

    /// The centre of a random cell of a harbour's patrol grid.
    Result<Vec2> patrolPoint(Random& random, Harbor harbor) const noexcept;
    Result<bool> inPatrol(Harbor harbor, Vec2 point) const noexcept;
    /// The centre of each cell on the shortest way from one point's cell to the other's. The way goes to any
    /// of 8 neighbours, cuts no corner and crosses no land. `None` for an end outside the grid. The points
    /// last until the scratch's next route or path.
    Result<std::span<const Vec2>> patrolPath(Scratch& scratch, Harbor harbor, Vec2 from,
                                             Vec2 to) const noexcept;

    /// A city's harbour. The case of ASCII letters does not count.
    Result<Harbor> harbor(std::string_view cityId) const noexcept;
    /// The harbours whose docks are within `range`, nearest first. They last until the scratch's next such
    /// call.
    Result<std::span<const Harbor>> harborsNear(Scratch& scratch, Vec2 point, double range) const noexcept;
    /// The harbour whose safe zone holds the point; of several, that with the nearest dock.
    Result<Harbor> safeZone(Vec2 point) const noexcept;

    /// Metres of water over the seabed, or over a sunken rock: 0 on land, and the depth of the sea's floor
    /// far from it. `None` on a map with no natural coast, which has no seabed.
    ///
    /// It reads the triangles of the seabed's finest level, in lagoons too, and rounds the point only to tell
    /// land from water. The sea's floor is at the greatest `coast.seabed.depth` of the map's islands. No
    /// other query knows of the seabed, so routes ignore a ship's draught.
    Result<double> depth(Vec2 point) const noexcept;

    /// One for each island that has `terrain`, a `buildGrid` or a natural coast. The queries below know of no
    /// other land, nor of the seabed.
    ListOf<Terrain> terrains() const noexcept;
    Result<Terrain> terrain(Island island) const noexcept;
    /// The surface at a point, which is not rounded; the highest where islands overlap. It reads the mesh's
    /// own triangles, beach and cliffs included, so it agrees with what is drawn. Formations do not count.
    Result<Ground> ground(Vec2 point) const noexcept;
    /// The first of that surface along a segment, as from the camera through the mouse.
    Result<Ground> pick(Vec3 from, Vec3 to) const noexcept;

    /// The grid of the island whose ground is at a point.
    Result<BuildGrid> buildGridAt(Vec2 point) const noexcept;
    /// In the order of their names.
    ListOf<BuildingType> buildingTypes() const noexcept;
    /// The case of ASCII letters does not count.
    Result<BuildingType> buildingType(std::string_view name) const noexcept;

    /// In the map's order.
    ListOf<Feature> features() const noexcept;
    /// The case of ASCII letters does not count.
    Result<Feature> feature(std::string_view id) const noexcept;
    /// The places in `features()`, in rising order, of those whose shapes are within `range`. A mover counts
    /// where it starts. They last until the scratch's next call for what is near.
    Result<std::span<const std::uint32_t>> featuresNear(Scratch& scratch, Vec2 point,
                                                        double range) const noexcept;
    /// The places in `islands()`, in rising order, of those within `range`. They last as `featuresNear`'s do.
    Result<std::span<const std::uint32_t>> islandsNear(Scratch& scratch, Vec2 point,
                                                       double range) const noexcept;
    /// The first feature of kind `Surface` that covers a point.
    Result<Feature> surfaceAt(Vec2 point) const noexcept;

    // With a mask, a closed barrier counts as land, and so does an obstacle with no cost. A one-way one stops
    // what enters it from the wrong side, and needs no clearance. Movers block nothing, and routes use
    // neither them nor portals. With no mask, queries ignore features, except that routes weigh a surface's
    // cost.

    Result<bool> segmentBlocked(const Mask& mask, Vec2 from, Vec2 to, double clearance = 0) const noexcept;
    Result<Hit> raycast(const Mask& mask, Vec2 from, Vec2 to) const noexcept;
    /// `Unreachable` for an end in a closed barrier. An end that is nearer than the clearance to a barrier or
    /// hazard is joined to clear water by one straight leg, which passes no gap that is too narrow.
    Result<Route> route(Scratch& scratch, const Mask& mask, RouteEnd from, RouteEnd to,
                        std::optional<double> clearance = std::nullopt) const noexcept;
    Result<Steering> steer(const Mask& mask, Vec2 position, Vec2 heading) const noexcept;
    /// The waypoint may lead out of a hazard that the ship is in.
    template <class Test = bool (*)(Vec2)>
    Result<Waypoint> wander(
        Random& random, const Mask& mask, Vec2 position, Vec2 center, double radius, double clearance = 0,
        Test test = [](Vec2 /*point*/) { return true; }) const noexcept {
        return drawWaypoint(random, &mask, position, center, radius, clearance, callTest<Test>, &test);
    }
    Result<bool> waypointSpent(const Mask& mask, Vec2 position, Vec2 waypoint) const noexcept;
    Result<Vec2> spawn(Random& random, const Mask& mask, Vec2 center, double minRadius, double maxRadius,
                       double clearance = 0) const noexcept;

    /// Named ones in the map's order, or else the cells of a grid that hold something.
    ListOf<Region> regions() const noexcept;
    StreamingSettings streaming() const noexcept;
    /// The first that covers a point. Beyond all named regions, the nearest. `None` in an empty cell.
    Result<Region> regionAt(Vec2 point) const noexcept;
    Result<Region> regionOf(Island island) const noexcept;
    /// What to load and drop for a player at a position. `loaded` has the regions that are loaded or on their
    /// way. Without `hops`, the map's setting counts. It keeps nothing between calls.
    ///
    /// It wants the player's region, `hops` rings of neighbours, and the targets of portals within
    /// `portalRange`. Unless `hops` is 0, it also wants a named region that is within `margin` of being the
    /// nearest, so that water between regions holds no ship for good. A region is wanted with each one that
    /// its contents reach into. One that holds nothing is never listed.
    ///
    /// It drops what is wanted nowhere within `margin` of the player, so a ship on a border does not load and
    /// drop by turns.
    Result<StreamingPlan> plan(Scratch& scratch, Vec2 position, std::span<const std::uint32_t> loaded,
                               std::optional<std::uint32_t> hops = std::nullopt) const noexcept;
    /// Whether these regions have all that lies in the position's region, or cell. Give only those that have
    /// finished loading, and hold the ship back where the answer is no.
    Result<bool> isLoaded(Scratch& scratch, Vec2 position,
                          std::span<const std::uint32_t> loaded) const noexcept;

private:
    friend struct detail::Access;

    Result<Waypoint> drawWaypoint(Random& random, const Mask* mask, Vec2 position, Vec2 center, double radius,
                                  double clearance, bool (*test)(void*, Vec2), void* context) const noexcept;
    template <class Test>
    static bool callTest(void* test, Vec2 point) {
        return (*static_cast<Test*>(test))(point);
    }

    struct LANDBAKE_HIDDEN Contents;
    detail::Owner<Contents, "World"> contents_;
};

}  // namespace landbake
