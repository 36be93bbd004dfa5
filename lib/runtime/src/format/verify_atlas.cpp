// SPDX-License-Identifier: MIT
#include <landbake/obstacles.hpp>

#include "format/verify.hpp"

namespace landbake::detail {
namespace {

bool areTexts(std::initializer_list<Text> texts, const Atlas& atlas) {
    return std::all_of(texts.begin(), texts.end(), [&](Text text) { return isText(text, atlas); });
}

bool areBelow(std::span<const std::uint32_t> indices, std::size_t count) {
    return each(indices, [&](std::uint32_t index) { return index < count; });
}

bool isBox(const BoxRecord& box) { return isWithin(gridLimit, box.min) && isWithin(gridLimit, box.max); }

bool isPolygon(Range range, const Atlas& atlas) {
    if (range.count < 3 || !within(range, atlas.points)) return false;
    const std::span<const Point> points = slice(atlas.points, range);
    return points.front() != points.back() &&
           std::adjacent_find(points.begin(), points.end()) == points.end();
}

bool rulesAreSound(const RulesRecord& r) {
    return areAmounts({std::abs(r.forward.x), std::abs(r.forward.z), std::abs(r.side.x), std::abs(r.side.z),
                       r.reach, r.height, r.damage, r.hint, r.warning, r.falling, r.returns, r.speed, r.wait,
                       r.friction, r.bounce}) &&
           r.on <= Trigger::Use && r.mode <= MoverMode::Once && r.returnTo <= ReturnTo::Entry;
}

/// Times start at 0, and rise by steps that leave every speed finite.
bool keysAreSound(std::span<const MoverKey> keys) {
    double last = -1;
    return keys.empty() || (keys.size() > 1 && keys[0].time == 0 && each(keys, [&](const MoverKey& key) {
                                return key.time - std::exchange(last, key.time) > 1e-9 &&
                                       isAmount(key.time) && isWithin(mapLimit, key.at);
                            }));
}

bool featureIsSound(const FeatureRecord& f, const Atlas& atlas) {
    return areTexts({f.id, f.to, f.map, f.needs, f.signal, f.grants, f.counter, f.tag, f.style, f.settings,
                     f.properties},
                    atlas) &&
           within(f.polygon, atlas.points) && (f.polygon.count == 0 || isPolygon(f.polygon, atlas)) &&
           within(f.actors, atlas.names) && within(f.items, atlas.items) && within(f.keys, atlas.keys) &&
           keysAreSound(slice(atlas.keys, f.keys)) && isBox(f.bounds) && isWithin(mapLimit, f.at) &&
           f.radius >= 0 && f.radius <= mapLimit && f.kind <= FeatureKind::Shop &&
           f.region < atlas.regions.size() &&
           (f.targetRegion == noRegion || f.targetRegion < atlas.regions.size()) && rulesAreSound(f.rules);
}

bool regionIsSound(const RegionRecord& region, const Atlas& atlas, std::size_t islands) {
    const auto lead = [&](Range links, std::size_t count) {
        return within(links, atlas.links) && areBelow(slice(atlas.links, links), count);
    };
    return isText(region.id, atlas) && isPolygon(region.polygon, atlas) && isBox(region.bounds) &&
           lead(region.neighbors, atlas.regions.size()) && lead(region.needs, atlas.regions.size()) &&
           lead(region.islands, islands) && lead(region.features, atlas.features.size());
}

bool isTreeOver(std::size_t count, std::span<const BoxRecord> boxes, std::span<const std::uint32_t> order) {
    return order.size() == count && areBelow(order, count) &&
           (count == 0 || boxes.size() == 2 * std::size_t{leafCount(count)});
}

bool streamingIsSound(const StreamingRecord& s) {
    return areAmounts({s.cellSize, s.portalRange, s.margin, s.sight, s.budget}) &&
           (s.cellSize == 0 || s.cellSize >= 1);
}

/// As for the other ranges, no two may name the same records.
bool atlasFitsSideBySide(const Atlas& atlas) {
    const auto ofFeatures = [&](Range FeatureRecord::*range) {
        return total(atlas.features, [&](const FeatureRecord& feature) { return (feature.*range).count; });
    };
    const auto ofRegions = [&](Range RegionRecord::*range) {
        return total(atlas.regions, [&](const RegionRecord& region) { return (region.*range).count; });
    };
    return ofFeatures(&FeatureRecord::polygon) + ofRegions(&RegionRecord::polygon) <= atlas.points.size() &&
           ofFeatures(&FeatureRecord::actors) <= atlas.names.size() &&
           ofFeatures(&FeatureRecord::keys) <= atlas.keys.size() &&
           ofFeatures(&FeatureRecord::items) <= atlas.items.size() &&
           ofRegions(&RegionRecord::neighbors) + ofRegions(&RegionRecord::needs) +
                   ofRegions(&RegionRecord::islands) + ofRegions(&RegionRecord::features) <=
               atlas.links.size();
}

}  // namespace

bool atlasIsSound(const Atlas& atlas, std::size_t islands) noexcept {
    const std::size_t features = atlas.features.size();
    return atlasFitsSideBySide(atlas) && atlas.streaming.size() <= 1 &&
           (atlas.regions.empty() || !atlas.streaming.empty()) && each(atlas.streaming, streamingIsSound) &&
           each(atlas.points, [](Point point) { return isWithin(gridLimit, point); }) &&
           each(atlas.costs,
                [](double cost) { return cost == 0 || (cost >= leastCost && cost <= greatestCost); }) &&
           each(atlas.names, [&](Text name) { return isText(name, atlas); }) &&
           each(atlas.items,
                [&](const ItemRecord& item) {
                    return areTexts({item.id, item.currency, item.needs, item.grants, item.counter}, atlas) &&
                           item.price >= 0;
                }) &&
           each(atlas.features,
                [&](const FeatureRecord& feature) { return featureIsSound(feature, atlas); }) &&
           each(atlas.regions,
                [&](const RegionRecord& region) { return regionIsSound(region, atlas, islands); }) &&
           areBelow(atlas.featuresById, features) &&
           isTreeOver(features, atlas.featureBoxes, atlas.featureOrder) &&
           isTreeOver(atlas.regions.size(), atlas.regionBoxes, atlas.regionOrder) &&
           (atlas.islandRegions.empty() || atlas.islandRegions.size() == islands) &&
           areBelow(atlas.islandRegions, atlas.regions.size());
}

}  // namespace landbake::detail
