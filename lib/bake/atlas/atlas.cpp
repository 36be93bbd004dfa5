#include "bake/atlas/atlas.hpp"

#include <numeric>

#include "bake/atlas/budget.hpp"
#include "bake/atlas/regions.hpp"

namespace baker {
namespace {

using landbake::MoverMode;
using landbake::detail::MoverKey;

/// One round of its path. It rests at each point before it leaves.
std::vector<MoverKey> keysOf(const MapFeature& mover) {
    std::vector<Point> stops = mover.path;
    if (stops.size() < 2) return {};
    if (mover.rules.mode == MoverMode::Shuttle)
        stops.insert(stops.end(), mover.path.rbegin() + 1, mover.path.rend());
    if (mover.rules.mode == MoverMode::Loop) stops.push_back(stops.front());
    std::vector<MoverKey> keys = {{0, stops[0]}};
    // A step so short that it would be lost in a long sum still takes some time.
    const auto goOn = [&](double seconds, Point to) {
        keys.push_back({keys.back().time + std::max(seconds, 1e-4), to});
    };
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (mover.rules.wait > 0) goOn(mover.rules.wait, stops[i - 1]);
        goOn(length(offset(stops[i - 1], stops[i])) / mover.rules.speed, stops[i]);
    }
    return keys;
}

BoxRecord boundsOf(const MapFeature& feature) {
    Box box = feature.polygon.empty() ? Box::around(toMetres(feature.at), toMetres(feature.radius))
                                      : Box::of(feature.polygon);
    const Box still = box;
    for (const Point stop : feature.path)
        box = box.with(Box{still.min + offset(feature.at, stop), still.max + offset(feature.at, stop)});
    return BoxRecord::round(toGrid(box.min), toGrid(box.max),
                            toMillimetres(std::max(feature.rules.reach, feature.rules.hint)));
}

void addFeature(const MapFeature& f, AtlasDraft& draft) {
    AtlasRecords& atlas = draft.records;
    const auto text = [&](const std::string& name) { return draft.addText(name); };
    const std::size_t firstName = atlas.names.size();
    for (const std::string& actor : f.actors) atlas.names.push_back(text(actor));
    const std::size_t firstItem = atlas.items.size();
    for (const MapShopItem& item : f.items)
        atlas.items.push_back({.id = text(item.id),
                               .currency = text(item.currency),
                               .needs = text(item.needs),
                               .grants = text(item.grants),
                               .counter = text(item.counter),
                               .price = item.price,
                               .value = item.value,
                               .isOnce = item.isOnce});
    atlas.features.push_back({.id = text(f.id),
                              .to = text(f.to),
                              .map = text(f.map),
                              .needs = text(f.needs),
                              .signal = text(f.signal),
                              .grants = text(f.grants),
                              .counter = text(f.counter),
                              .tag = text(f.tag),
                              .style = text(f.style),
                              .settings = text(f.json),
                              .properties = text(f.properties),
                              .polygon = addAll(f.polygon, atlas.points),
                              .actors = since(firstName, atlas.names),
                              .keys = addAll(keysOf(f), atlas.keys),
                              .items = since(firstItem, atlas.items),
                              .bounds = boundsOf(f),
                              .at = f.at,
                              .radius = f.radius,
                              .kind = f.kind,
                              .region = 0,
                              .targetRegion = landbake::detail::noRegion,
                              .rules = landbake::detail::toRecord(f.rules)});
}

}  // namespace

AtlasDraft featureRecordsOf(const Map& map) {
    AtlasDraft draft;
    for (const MapFeature& feature : map.features) addFeature(feature, draft);
    if (std::ranges::any_of(map.features, [](const MapFeature& feature) { return feature.cost > 0; }))
        std::ranges::transform(map.features, std::back_inserter(draft.records.costs), &MapFeature::cost);
    return draft;
}

AtlasRecords atlasOf(AtlasDraft draft, const Map& map, const std::vector<IslandPiece>& islands,
                     Diagnostics& diagnostics) {
    AtlasRecords& atlas = draft.records;
    if (!map.isRead()) return atlas;
    atlas.featuresById.resize(map.features.size());
    std::iota(atlas.featuresById.begin(), atlas.featuresById.end(), 0);
    std::ranges::stable_sort(atlas.featuresById, NameOrder(),
                             [&](std::uint32_t i) { return std::string_view(map.features[i].id); });
    packInto(atlas.features, atlas.featureBoxes, atlas.featureOrder);
    addRegions(map, islands, draft, diagnostics);
    checkBudget(viewOf(atlas), diagnostics);
    return std::move(atlas);
}

}  // namespace baker
