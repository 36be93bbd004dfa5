// SPDX-License-Identifier: MIT
// Between the API's handles and the file's records, for the library and the baker.
#pragma once

#include <landbake/detail/format.hpp>
#include <landbake/detail/obstacle_set.hpp>
#include <landbake/world.hpp>

namespace landbake::detail {

struct Access {
    static const Tables& tables(const World& world) noexcept;
    /// A world that reads tables which the caller keeps and vouches for. It has no bake id.
    static Result<World> world(const Tables& tables) noexcept;
    /// None for null. They last until the next change.
    static ObstacleSet obstacles(const SeaObstacles* obstacles) noexcept;

    template <ClassName name>
    static std::uint32_t place(Handle<name> view) {
        return view.place();
    }
    template <ClassName name>
    static const Tables* source(Handle<name> view) {
        return static_cast<const Tables*>(view.world_);
    }

    template <class View>
    static View view(const Tables& tables, std::uint32_t place) {
        View made;
        made.world_ = &tables;
        made.place_ = place;
        return made;
    }
    template <class Item>
    static ListOf<Item> list(const void* source, Range range) {
        ListOf<Item> made;
        made.source_ = source;
        made.first_ = range.first;
        made.count_ = range.count;
        return made;
    }
};

/// Asserts that the world is open. The tables stay where they are when it is moved.
inline const Tables& tablesOf(const World& world) { return Access::tables(world); }

/// Asserts that the view is of something, as `recordOf` does.
template <ClassName name>
const Tables& tablesOf(Handle<name> view) {
    Access::place(view);
    return *Access::source(view);
}

/// False for a view of nothing, and for one of another world.
template <ClassName name>
bool belongsTo(Handle<name> view, const Tables& tables) {
    return Access::source(view) == &tables && !view.isEmpty();
}

/// The view of a record, by its index in its section, which is not checked. `tables` must outlive the view.
template <class View>
View viewAt(const Tables& tables, std::size_t index) {
    return Access::view<View>(tables, static_cast<std::uint32_t>(index));
}

/// The views of a range of their section.
template <class View>
ListOf<View> viewsAt(const Tables& tables, Range range) {
    return Access::list<View>(&tables, range);
}

inline Points pointsAt(std::span<const Point> section, Range range) {
    return Access::list<Vec2>(section.data(), range);
}

inline const SettingsRecord& recordOf(Settings v) { return tablesOf(v).settings[0]; }
inline const IslandRecord& recordOf(Island v) { return tablesOf(v).islands[v.index()]; }
inline const HullRecord& recordOf(Hull v) { return tablesOf(v).hulls[Access::place(v)]; }
inline const AnchorRecord& recordOf(Anchor v) { return tablesOf(v).anchors[Access::place(v)]; }
inline const HarborRecord& recordOf(Harbor v) { return tablesOf(v).harbors[v.index()]; }
inline const PatrolRecord& recordOf(PatrolGrid v) { return tablesOf(v).harbors[Access::place(v)].patrol; }
inline const TerrainRecord& recordOf(Terrain v) { return tablesOf(v).terrain.terrains[Access::place(v)]; }
inline const TerrainRecord& recordOf(BuildGrid v) { return tablesOf(v).terrain.terrains[Access::place(v)]; }
inline const FormationRecord& recordOf(Formation v) {
    return tablesOf(v).terrain.formations[Access::place(v)];
}
inline const BuildingTypeRecord& recordOf(BuildingType v) {
    return tablesOf(v).terrain.buildingTypes[Access::place(v)];
}
inline const FeatureRecord& recordOf(Feature v) { return tablesOf(v).atlas.features[v.index()]; }
inline const ItemRecord& recordOf(ShopItem v) { return tablesOf(v).atlas.items[Access::place(v)]; }
inline const RegionRecord& recordOf(Region v) { return tablesOf(v).atlas.regions[v.index()]; }

inline Shape shapeOf(Feature feature) { return shapeOf(tablesOf(feature).atlas, recordOf(feature)); }

}  // namespace landbake::detail
