// SPDX-License-Identifier: MIT
// The accessors of the views, and the lists of a world. `recordOf` and `tablesOf` assert on a view of
// nothing.
#include "contents.hpp"

namespace landbake {

using namespace detail;

namespace {

template <class View, class Record>
std::string_view textOf(View view, Text Record::*member) {
    return textOf(tablesOf(view), recordOf(view).*member);
}

template <class View, class Record>
std::string_view atlasTextOf(View view, Text Record::*member) {
    return textOf(tablesOf(view).atlas, recordOf(view).*member);
}

std::span<const std::uint32_t> linksOf(Region region, Range RegionRecord::*member) {
    return slice(tablesOf(region).atlas.links, recordOf(region).*member);
}

/// The place in its section of an item of a range.
std::size_t checkedPlace(Range range, std::size_t index) {
    if (index >= range.count) failOutOfRange(index, range.count);
    return range.first + index;
}

}  // namespace

Vec2 detail::pointAt(const void* points, std::uint32_t index) noexcept {
    return toMetres(static_cast<const Point*>(points)[index]);
}
Points detail::ringAt(const void* world, std::uint32_t index) noexcept {
    const Tables& tables = *static_cast<const Tables*>(world);
    return pointsAt(tables.points, tables.rings[index]);
}

Settings World::settings() const noexcept { return viewAt<Settings>(contents_->tables, 0); }
ListOf<Island> World::islands() const noexcept {
    return viewsAt<Island>(contents_->tables, wholeRange(contents_->tables.islands));
}
ListOf<Harbor> World::harbors() const noexcept {
    return viewsAt<Harbor>(contents_->tables, wholeRange(contents_->tables.harbors));
}
ListOf<Terrain> World::terrains() const noexcept {
    return viewsAt<Terrain>(contents_->tables, wholeRange(contents_->tables.terrain.terrains));
}
ListOf<BuildingType> World::buildingTypes() const noexcept {
    return viewsAt<BuildingType>(contents_->tables, wholeRange(contents_->tables.terrain.buildingTypes));
}
ListOf<Feature> World::features() const noexcept {
    return viewsAt<Feature>(contents_->tables, wholeRange(contents_->tables.atlas.features));
}
ListOf<Region> World::regions() const noexcept {
    return viewsAt<Region>(contents_->tables, wholeRange(contents_->tables.atlas.regions));
}
StreamingSettings World::streaming() const noexcept {
    if (contents_->tables.atlas.streaming.empty()) return {};
    const StreamingRecord& s = contents_->tables.atlas.streaming[0];
    return {s.cellSize, s.portalRange, s.margin, s.sight, s.budget, s.hops};
}

Handedness Settings::handedness() const noexcept { return recordOf(*this).handedness; }
std::span<const double> Settings::clearances() const noexcept { return tablesOf(*this).clearances; }
std::string_view Settings::faction() const noexcept { return textOf(*this, &SettingsRecord::faction); }
ImpactSettings Settings::impact() const noexcept {
    return {recordOf(*this).impact.baseDamage, recordOf(*this).impact.minSpeed};
}
SteeringSettings Settings::steering() const noexcept {
    const SteeringRecord& s = recordOf(*this).steering;
    return {s.probe, s.weight, s.throttle, s.minTurn};
}
WanderSettings Settings::wander() const noexcept {
    return {recordOf(*this).wander.arrival, recordOf(*this).wander.attempts};
}
std::size_t Settings::shipSpecCount() const noexcept { return tablesOf(*this).ships.size(); }
ShipSpec Settings::shipSpec(std::size_t index) const noexcept {
    const std::span<const ShipRecord> ships = tablesOf(*this).ships;
    const ShipRecord& s = ships[checkedPlace(wholeRange(ships), index)];
    return {s.radius, s.length, s.beam, s.speed, s.acceleration, s.braking, s.turnRadius, s.canGoAstern != 0};
}

std::string_view Island::id() const noexcept { return textOf(*this, &IslandRecord::id); }
std::string_view Island::cityId() const noexcept { return textOf(*this, &IslandRecord::cityId); }
std::string_view Island::properties() const noexcept { return textOf(*this, &IslandRecord::properties); }
IslandSize Island::size() const noexcept { return recordOf(*this).size; }
std::size_t Island::harborEdge() const noexcept { return recordOf(*this).harborEdge; }
std::size_t Island::harborWidth() const noexcept { return recordOf(*this).harborWidth; }
ListOf<Hull> Island::hulls() const noexcept { return viewsAt<Hull>(tablesOf(*this), recordOf(*this).hulls); }
ListOf<Anchor> Island::anchors() const noexcept {
    return viewsAt<Anchor>(tablesOf(*this), recordOf(*this).anchors);
}
Points Island::polygon() const noexcept { return ringAt(&tablesOf(*this), recordOf(*this).rings.first); }
ListOf<Points> Island::holes() const noexcept {
    const Range rings = recordOf(*this).rings;
    return viewsAt<Points>(tablesOf(*this), {rings.first + 1, rings.count - 1});
}
Profile Island::profile() const noexcept {
    const ProfileRecord& p = recordOf(*this).profile;
    return {p.beachWidth, p.cliffWidth, p.beachHeight, p.topHeight};
}

Points Hull::footprint() const noexcept { return pointsAt(tablesOf(*this).points, recordOf(*this).corners); }
double Hull::minY() const noexcept { return toMetres(recordOf(*this).minY); }
double Hull::maxY() const noexcept { return toMetres(recordOf(*this).maxY); }

std::string_view Anchor::type() const noexcept { return textOf(*this, &AnchorRecord::type); }
std::string_view Anchor::properties() const noexcept { return textOf(*this, &AnchorRecord::properties); }
Vec3 Anchor::position() const noexcept { return toMetres(recordOf(*this).position, recordOf(*this).y); }
Vec2 Anchor::forward() const noexcept { return recordOf(*this).forward; }
std::size_t Anchor::edge() const noexcept { return recordOf(*this).edge; }

Island Harbor::island() const noexcept { return viewAt<Island>(tablesOf(*this), recordOf(*this).island); }
std::string_view Harbor::cityId() const noexcept { return island().cityId(); }
Anchor Harbor::dock() const noexcept { return viewAt<Anchor>(tablesOf(*this), recordOf(*this).dock); }
double Harbor::safeZoneRadius() const noexcept { return toMetres(recordOf(*this).safeZoneRadius); }
Points Harbor::turrets() const noexcept { return pointsAt(tablesOf(*this).points, recordOf(*this).turrets); }
PatrolGrid Harbor::patrol() const noexcept { return viewAt<PatrolGrid>(tablesOf(*this), place()); }
std::optional<Vec2> Harbor::spawn() const noexcept {
    if (recordOf(*this).patrol.rows == 0) return std::nullopt;
    return toMetres(recordOf(*this).spawn);
}

Vec2 PatrolGrid::origin() const noexcept { return toMetres(recordOf(*this).origin); }
double PatrolGrid::cellSize() const noexcept { return toMetres(recordOf(*this).cellSize); }
std::size_t PatrolGrid::columns() const noexcept { return recordOf(*this).columns; }
std::size_t PatrolGrid::rows() const noexcept { return recordOf(*this).rows; }
bool PatrolGrid::isOpen(std::size_t i, std::size_t j) const noexcept {
    return isOpenCell(tablesOf(*this), recordOf(*this), i, j);
}

Island Terrain::island() const noexcept { return viewAt<Island>(tablesOf(*this), recordOf(*this).island); }
double Terrain::heightError() const noexcept { return static_cast<double>(recordOf(*this).error); }
std::string_view Terrain::settings() const noexcept { return textOf(*this, &TerrainRecord::settings); }
std::size_t Terrain::scatterCount() const noexcept { return recordOf(*this).scatter.count; }
Scattered Terrain::scattered(std::size_t index) const noexcept {
    const Tables& tables = tablesOf(*this);
    const ScatterRecord& item = tables.terrain.scatter[checkedPlace(recordOf(*this).scatter, index)];
    return {.type = textOf(tables, tables.terrain.names[recordOf(*this).names.first + item.type]),
            .position = toMetres(item.position, item.y),
            .forward = {static_cast<double>(item.forwardX), static_cast<double>(item.forwardZ)},
            .scale = static_cast<double>(item.scale)};
}
ListOf<Formation> Terrain::formations() const noexcept {
    return viewsAt<Formation>(tablesOf(*this), recordOf(*this).formations);
}
Result<BuildGrid> Terrain::buildGrid() const noexcept {
    if (recordOf(*this).buildGrid.cellSize == 0) return {.status = Status::None};
    return {viewAt<BuildGrid>(tablesOf(*this), place())};
}

FormationKind Formation::kind() const noexcept { return recordOf(*this).kind; }
Vec3 Formation::position() const noexcept { return toMetres(recordOf(*this).position, recordOf(*this).y); }
Vec2 Formation::forward() const noexcept { return recordOf(*this).forward; }
Vec3 Formation::size() const noexcept { return recordOf(*this).size; }

Island BuildGrid::island() const noexcept { return viewAt<Island>(tablesOf(*this), recordOf(*this).island); }
double BuildGrid::cellSize() const noexcept { return toMetres(recordOf(*this).buildGrid.cellSize); }
GridCell BuildGrid::first() const noexcept { return recordOf(*this).buildGrid.first; }
int BuildGrid::columns() const noexcept {
    return static_cast<int>(recordOf(*this).buildGrid.columns) * chunkSide;
}
int BuildGrid::rows() const noexcept { return static_cast<int>(recordOf(*this).buildGrid.rows) * chunkSide; }

std::string_view BuildingType::name() const noexcept { return textOf(*this, &BuildingTypeRecord::name); }
std::uint32_t BuildingType::id() const noexcept { return recordOf(*this).id; }
int BuildingType::width() const noexcept { return static_cast<int>(recordOf(*this).width); }
int BuildingType::depth() const noexcept { return static_cast<int>(recordOf(*this).depth); }
int BuildingType::maxSlope() const noexcept { return static_cast<int>(recordOf(*this).maxSlope); }
std::uint32_t BuildingType::needs() const noexcept { return recordOf(*this).needs; }
double BuildingType::within() const noexcept { return toMetres(recordOf(*this).within); }

std::string_view Feature::id() const noexcept { return atlasTextOf(*this, &FeatureRecord::id); }
std::string_view Feature::to() const noexcept { return atlasTextOf(*this, &FeatureRecord::to); }
std::string_view Feature::map() const noexcept { return atlasTextOf(*this, &FeatureRecord::map); }
std::string_view Feature::needs() const noexcept { return atlasTextOf(*this, &FeatureRecord::needs); }
std::string_view Feature::signal() const noexcept { return atlasTextOf(*this, &FeatureRecord::signal); }
std::string_view Feature::grants() const noexcept { return atlasTextOf(*this, &FeatureRecord::grants); }
std::string_view Feature::counter() const noexcept { return atlasTextOf(*this, &FeatureRecord::counter); }
std::string_view Feature::tag() const noexcept { return atlasTextOf(*this, &FeatureRecord::tag); }
std::string_view Feature::style() const noexcept { return atlasTextOf(*this, &FeatureRecord::style); }
std::string_view Feature::settings() const noexcept { return atlasTextOf(*this, &FeatureRecord::settings); }
std::string_view Feature::properties() const noexcept {
    return atlasTextOf(*this, &FeatureRecord::properties);
}
FeatureKind Feature::kind() const noexcept { return recordOf(*this).kind; }
FeatureRules Feature::rules() const noexcept { return convertRules<FeatureRules>(recordOf(*this).rules); }
double Feature::cost() const noexcept { return costOf(tablesOf(*this).atlas, index()); }
std::size_t Feature::region() const noexcept { return recordOf(*this).region; }
Vec2 Feature::position() const noexcept { return toMetres(recordOf(*this).at); }
double Feature::radius() const noexcept { return toMetres(recordOf(*this).radius); }
Points Feature::polygon() const noexcept {
    return pointsAt(tablesOf(*this).atlas.points, recordOf(*this).polygon);
}
ListOf<ShopItem> Feature::items() const noexcept {
    return viewsAt<ShopItem>(tablesOf(*this), recordOf(*this).items);
}
std::size_t Feature::actorCount() const noexcept { return recordOf(*this).actors.count; }
std::string_view Feature::actor(std::size_t i) const noexcept {
    const Atlas& atlas = tablesOf(*this).atlas;
    return textOf(atlas, atlas.names[checkedPlace(recordOf(*this).actors, i)]);
}

std::string_view ShopItem::id() const noexcept { return atlasTextOf(*this, &ItemRecord::id); }
std::string_view ShopItem::currency() const noexcept { return atlasTextOf(*this, &ItemRecord::currency); }
std::string_view ShopItem::needs() const noexcept { return atlasTextOf(*this, &ItemRecord::needs); }
std::string_view ShopItem::grants() const noexcept { return atlasTextOf(*this, &ItemRecord::grants); }
std::string_view ShopItem::counter() const noexcept { return atlasTextOf(*this, &ItemRecord::counter); }
std::int64_t ShopItem::price() const noexcept { return recordOf(*this).price; }
std::int64_t ShopItem::value() const noexcept { return recordOf(*this).value; }
bool ShopItem::isOnce() const noexcept { return recordOf(*this).isOnce != 0; }

std::string_view Region::id() const noexcept { return atlasTextOf(*this, &RegionRecord::id); }
Points Region::polygon() const noexcept {
    return pointsAt(tablesOf(*this).atlas.points, recordOf(*this).polygon);
}
Bounds Region::bounds() const noexcept {
    return {toMetres(recordOf(*this).bounds.min), toMetres(recordOf(*this).bounds.max)};
}
std::uint64_t Region::bytes() const noexcept { return recordOf(*this).bytes; }
std::span<const std::uint32_t> Region::neighbors() const noexcept {
    return linksOf(*this, &RegionRecord::neighbors);
}
std::span<const std::uint32_t> Region::islands() const noexcept {
    return linksOf(*this, &RegionRecord::islands);
}
std::span<const std::uint32_t> Region::features() const noexcept {
    return linksOf(*this, &RegionRecord::features);
}

}  // namespace landbake
