// SPDX-License-Identifier: MIT
#include <new>

#include <landbake/detail/c_types.hpp>

using namespace landbake;
using namespace landbake::detail;

namespace {

Result<Terrain> terrainOf(const landbake_world* world, std::uint32_t island) {
    return hasIsland(world, island) ? world->terrain(world->islands()[island])
                                    : Result<Terrain>{.status = Status::BadArgument};
}

/// Delivers what `query` makes of an island's grid.
template <class Out, class Query>
landbake_status askGrid(const landbake_world* world, std::uint32_t island, Out* out, Query query) {
    if (!given(out)) return LANDBAKE_BAD_ARGUMENT;
    const Result<Terrain> terrain = terrainOf(world, island);
    if (!terrain) return toC(terrain.status);
    const Result<BuildGrid> grid = terrain->buildGrid();
    return grid ? deliver(query(*grid), out) : toC(grid.status);
}

}  // namespace

landbake_status landbake_get_terrain(const landbake_world* world, uint32_t island, landbake_terrain* terrain,
                                     size_t size) {
    return given(terrain) ? deliver(terrainOf(world, island), terrain, size) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_get_scattered(const landbake_world* world, uint32_t island, uint32_t index,
                                       landbake_scattered* scattered, size_t size) {
    const Result<Terrain> terrain = terrainOf(world, island);
    if (!terrain) return toC(terrain.status);
    if (index >= terrain->scatterCount() || !given(scattered)) return LANDBAKE_BAD_ARGUMENT;
    const Scattered item = terrain->scattered(index);
    return fill(landbake_scattered{item.type.data(), toC(item.position), toC(item.forward), item.scale},
                scattered, size);
}

landbake_status landbake_get_formation(const landbake_world* world, uint32_t island, uint32_t index,
                                       landbake_formation* formation, size_t size) {
    const Result<Terrain> terrain = terrainOf(world, island);
    if (!terrain) return toC(terrain.status);
    if (index >= terrain->formations().size() || !given(formation)) return LANDBAKE_BAD_ARGUMENT;
    const Formation view = terrain->formations()[index];
    return fill(landbake_formation{toC(view.position()), toC(view.size()), toC(view.forward()),
                                   static_cast<std::uint32_t>(view.kind())},
                formation, size);
}

landbake_status landbake_get_building_types(const landbake_world* world, landbake_building_type* types,
                                            size_t size, size_t capacity, size_t* count) {
    return given(world) ? copyOut(world->buildingTypes(), types, capacity, count, size)
                        : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_find_building_type(const landbake_world* world, const char* name,
                                            landbake_building_type* type, size_t size) {
    return given(world, name, type) ? deliver(world->buildingType(name), type, size) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_ground(const landbake_world* world, landbake_vec2 point, landbake_ground_hit* hit) {
    return given(world, hit) ? deliver(world->ground(fromC(point)), hit) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_pick(const landbake_world* world, landbake_vec3 from, landbake_vec3 to,
                              landbake_ground_hit* hit) {
    return given(world, hit) ? deliver(world->pick(fromC(from), fromC(to)), hit) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_cell_at(const landbake_world* world, uint32_t island, landbake_vec2 point,
                                 landbake_grid_cell* cell) {
    return askGrid(world, island, cell, [&](BuildGrid grid) { return grid.cellAt(fromC(point)); });
}

landbake_status landbake_get_cell(const landbake_world* world, uint32_t island, landbake_grid_cell cell,
                                  landbake_cell_facts* facts) {
    return askGrid(world, island, facts,
                   [&](BuildGrid grid) { return Result<CellFacts>{grid.facts(fromC(cell))}; });
}

landbake_status landbake_snap(const landbake_world* world, uint32_t island, uint32_t type,
                              landbake_vec2 point, uint32_t rotation, landbake_placement* placement) {
    return askGrid(world, island, placement,
                   [&](BuildGrid grid) { return grid.snap(type, fromC(point), rotation); });
}

landbake_status landbake_placement_of(const landbake_world* world, uint32_t island,
                                      landbake_building building, landbake_placement* placement) {
    return askGrid(world, island, placement,
                   [&](BuildGrid grid) { return grid.placementOf(fromC(building)); });
}

landbake_status landbake_site_open(const landbake_world* world, uint32_t island,
                                   const landbake_building* buildings, size_t count, landbake_site** site) {
    if (given(site)) *site = nullptr;
    if (!given(site) || (count > 0 && !given(buildings))) return LANDBAKE_BAD_ARGUMENT;
    const Result<Terrain> terrain = terrainOf(world, island);
    if (!terrain) return toC(terrain.status);
    Result<Site> opened =
        Site::open(*terrain->buildGrid(), {reinterpret_cast<const Building*>(buildings), count});
    if (!opened) return toC(opened.status);
    *site = new (std::nothrow) landbake_site{std::move(opened.value)};
    return given(*site) ? LANDBAKE_OK : LANDBAKE_OUT_OF_MEMORY;
}

void landbake_site_free(landbake_site* site) { delete site; }

landbake_status landbake_site_buildings(const landbake_site* site, landbake_building* buildings,
                                        size_t capacity, size_t* count) {
    return given(site) ? copyOut(site->buildings(), buildings, capacity, count) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_orphans(const landbake_site* site, landbake_building* buildings,
                                      size_t capacity, size_t* count) {
    return given(site) ? copyOut(site->orphans(), buildings, capacity, count) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_is_occupied(const landbake_site* site, landbake_grid_cell cell,
                                          bool* occupied) {
    return given(site, occupied) ? deliver(Result<bool>{site->isOccupied(fromC(cell))}, occupied)
                                 : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_check(landbake_site* site, landbake_building building,
                                    landbake_verdict* verdict) {
    return given(site, verdict) ? deliver(site->check(fromC(building)), verdict) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_place(landbake_site* site, landbake_building building,
                                    landbake_verdict* verdict) {
    return given(site, verdict) ? deliver(site->place(fromC(building)), verdict) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_remove(landbake_site* site, landbake_grid_cell cell,
                                     landbake_building* removed) {
    return given(site, removed) ? deliver(site->remove(fromC(cell)), removed) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_places(landbake_site* site, uint32_t type, uint32_t rotation, uint32_t worst,
                                     landbake_grid_cell* cells, size_t capacity, size_t* count) {
    if (!given(site, count) || (capacity > 0 && !given(cells))) return LANDBAKE_BAD_ARGUMENT;
    const Result<CellSet> places = site->places(type, rotation, static_cast<Fit>(worst));
    if (!places) return toC(places.status);
    *count = 0;
    places->forEach([&](GridCell cell) {
        if (*count < capacity) cells[*count] = toC(cell);
        ++*count;
    });
    return LANDBAKE_OK;
}

landbake_status landbake_site_walk(landbake_site* site, landbake_vec2 from, landbake_vec2 to,
                                   double max_slope, landbake_walk* walk) {
    return given(site, walk) ? deliver(site->walk(fromC(from), fromC(to), max_slope), walk)
                             : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_site_cuts(landbake_site* site, landbake_building building, landbake_vec2 from,
                                   landbake_vec2 to, double max_slope, bool* cuts) {
    return given(site, cuts) ? deliver(site->cuts(fromC(building), fromC(from), fromC(to), max_slope), cuts)
                             : LANDBAKE_BAD_ARGUMENT;
}
