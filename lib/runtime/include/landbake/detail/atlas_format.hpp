// SPDX-License-Identifier: MIT
// The records of a map's features and regions. They have text and points of their own, so that the baker can
// ask questions of them before there is a file.
#pragma once

#include <string_view>

#include <landbake/detail/packed_tree.hpp>
#include <landbake/detail/range.hpp>
#include <landbake/detail/value_format.hpp>

namespace landbake::detail {

inline constexpr std::uint32_t noRegion = UINT32_MAX;

struct FeatureRecord {
    Text id, to, map, needs, signal, grants, counter, tag, style, settings, properties;
    Range polygon;  ///< Counter-clockwise; empty for a circle.
    Range actors;   ///< Among the names.
    Range keys, items;
    BoxRecord bounds;  ///< Round all that it reaches, hints at or moves over.
    Point at;
    std::int32_t radius = 0;
    FeatureKind kind = FeatureKind::Spawn;
    std::uint32_t region = 0;
    std::uint32_t targetRegion = noRegion;  ///< For a portal within the map.
    RulesRecord rules;
};

/// Where a mover is at a time. It goes straight from one key to the next.
struct MoverKey {
    double time = 0;
    Point at;
};

struct ItemRecord {
    Text id, currency, needs, grants, counter;
    std::int64_t price = 0, value = 0;
    std::uint32_t isOnce = 0;
    std::uint32_t reserved = 0;
};

struct RegionRecord {
    Text id;
    Range polygon;  ///< Counter-clockwise.
    /// Among the links. `needs` are the other regions that hold something which reaches into this one.
    Range neighbors, needs, islands, features;
    BoxRecord bounds;  ///< Round its polygon and all that it holds.
    std::uint64_t bytes = 0;
};

static_assert(sizeof(FeatureRecord) == 304 && sizeof(MoverKey) == 16 && sizeof(ItemRecord) == 64 &&
              sizeof(RegionRecord) == 72);

template <template <class> class Array>
struct AtlasSections {
    Array<StreamingRecord> streaming;  ///< One, where there are any regions.
    Array<char> text;
    Array<Point> points;
    Array<Text> names;
    Array<FeatureRecord> features;
    Array<double> costs;  ///< For each feature, with 0 for none; or empty where none has one.
    Array<MoverKey> keys;
    Array<ItemRecord> items;
    Array<std::uint32_t> featuresById;  ///< In the order of `NameOrder`.
    Array<BoxRecord> featureBoxes;      ///< A packed tree over `featureOrder`.
    Array<std::uint32_t> featureOrder;
    Array<RegionRecord> regions;
    Array<std::uint32_t> links;
    Array<std::uint32_t> islandRegions;  ///< For each island.
    Array<BoxRecord> regionBoxes;        ///< A packed tree over `regionOrder`.
    Array<std::uint32_t> regionOrder;
};
using Atlas = AtlasSections<ConstSpan>;

inline std::string_view textOf(const Atlas& atlas, Text text) {
    return {atlas.text.data() + text.first, text.count};
}

inline double costOf(const Atlas& atlas, std::size_t feature) {
    return atlas.costs.empty() ? 0 : atlas.costs[feature];
}

/// Calls `visit(index)` for each record of a tree whose bounds meet `area`.
template <class Record, class Visit>
void forEachMeeting(std::span<const Record> records, std::span<const BoxRecord> boxes,
                    std::span<const std::uint32_t> order, BoxRecord area, Visit visit) {
    anyNear(boxes, order.size(), area, [&](std::uint32_t i) {
        if (records[order[i]].bounds.meets(area)) visit(order[i]);
        return false;
    });
}

template <class Visit>
void forEachFeatureNear(const Atlas& atlas, BoxRecord area, Visit visit) {
    forEachMeeting(atlas.features, atlas.featureBoxes, atlas.featureOrder, area, visit);
}

template <class Visit>
void forEachRegionNear(const Atlas& atlas, BoxRecord area, Visit visit) {
    forEachMeeting(atlas.regions, atlas.regionBoxes, atlas.regionOrder, area, visit);
}

}  // namespace landbake::detail
