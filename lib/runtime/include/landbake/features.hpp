// SPDX-License-Identifier: MIT
// What lies between the islands: see docs/reference/features.md. views.hpp says how long a view lasts.
#pragma once

#include <landbake/api.h>
#include <landbake/names.hpp>
#include <landbake/obstacles.hpp>
#include <landbake/views.hpp>

namespace landbake {

class LANDBAKE_API ShopItem : public detail::Handle<"ShopItem"> {
public:
    std::string_view id() const noexcept;
    std::int64_t price() const noexcept;
    /// The counter that it is paid from.
    std::string_view currency() const noexcept;
    std::string_view needs() const noexcept;
    std::string_view grants() const noexcept;
    /// The counter that it adds `value()` to.
    std::string_view counter() const noexcept;
    std::int64_t value() const noexcept;
    bool isOnce() const noexcept;
};

struct MoverPose {
    Vec2 position;
    Vec2 velocity;  ///< Metres a second.
};

/// A name that its kind lacks, or that the map does not give, is empty.
class LANDBAKE_API Feature : public detail::Handle<"Feature"> {
public:
    /// Its place in `World::features()`.
    std::size_t index() const noexcept { return place(); }
    std::string_view id() const noexcept;
    FeatureKind kind() const noexcept;
    FeatureRules rules() const noexcept;
    /// What a route multiplies each metre within a hazard or a surface by, or 0 where the map gives none.
    double cost() const noexcept;
    /// Its region's place in `World::regions()`.
    std::size_t region() const noexcept;

    /// The centre of its circle, or a point within its polygon. A mover starts there.
    Vec2 position() const noexcept;
    /// 0 for a polygon.
    double radius() const noexcept;
    /// Counter-clockwise; empty for a circle. A round barrier is a polygon.
    Points polygon() const noexcept;

    /// The spawn that a portal leads to, and its map where that is another.
    std::string_view to() const noexcept;
    std::string_view map() const noexcept;
    /// The flag without which it does not work.
    std::string_view needs() const noexcept;
    /// What a switch sends, or what any other kind hears.
    std::string_view signal() const noexcept;
    std::string_view grants() const noexcept;
    std::string_view counter() const noexcept;
    /// A surface's.
    std::string_view tag() const noexcept;
    /// A portal's.
    std::string_view style() const noexcept;
    /// The kinds of actor that can set off a switch or a barrier. With none, any can.
    std::size_t actorCount() const noexcept;
    std::string_view actor(std::size_t i) const noexcept;
    ListOf<ShopItem> items() const noexcept;
    /// Its entry in the map, as JSON with the defaults filled in, less `properties` and `allow`.
    std::string_view settings() const noexcept;
    /// The designer's JSON object, or empty.
    std::string_view properties() const noexcept;

    /// Where a mover is, this long after it started. Any other kind stands still.
    MoverPose poseAt(double seconds) const noexcept;

    /// How it stands when it has been set off or not, its signal is on or not, and the player has its flag or
    /// not.
    Passage passage(bool isSetOff = false, bool signalIsOn = false, bool hasFlag = false) const noexcept;
};

/// How the barriers, hazards and obstacles stand. `Game::mask` gives one, or you can keep your own.
struct Mask {
    /// By `Feature::index()`. One past the end stands as in a new game, so an empty mask is that of a new
    /// game.
    std::span<const Passage> passages;
    /// Each hazard that is on counts as a closed barrier, deadly or not: a route or a wander may start in it,
    /// but not end there. One that has a `cost` blocks nothing, and routes weigh it.
    bool avoidHazards = false;
    const SeaObstacles* obstacles = nullptr;
};

}  // namespace landbake
