// SPDX-License-Identifier: MIT
#include <bit>

#include <landbake/detail/c_types.hpp>

using namespace landbake;
using namespace landbake::detail;

namespace {

static_assert(offsetof(landbake_feature_rules, bounce) == offsetof(FeatureRules, bounce) &&
              offsetof(landbake_feature_rules, is_solid) == offsetof(FeatureRules, isSolid));

bool hasFeature(const landbake_world* world, std::uint32_t index) {
    return given(world) && index < world->features().size();
}

bool hasRegion(const landbake_world* world, std::uint32_t index) {
    return given(world) && index < world->regions().size();
}

}  // namespace

landbake_status landbake_get_streaming(const landbake_world* world, landbake_streaming* streaming,
                                       size_t size) {
    if (!given(world, streaming)) return LANDBAKE_BAD_ARGUMENT;
    const StreamingSettings s = world->streaming();
    return fill(landbake_streaming{s.cellSize, s.portalRange, s.margin, s.sight, s.budget, s.hops}, streaming,
                size);
}

landbake_status landbake_get_feature(const landbake_world* world, uint32_t index, landbake_feature* feature,
                                     size_t size) {
    if (!hasFeature(world, index) || !given(feature)) return LANDBAKE_BAD_ARGUMENT;
    const Feature f = world->features()[index];
    return fill(
        landbake_feature{f.id().data(), f.to().data(), f.map().data(), f.needs().data(), f.signal().data(),
                         f.grants().data(), f.counter().data(), f.tag().data(), f.style().data(),
                         f.settings().data(), f.properties().data(), toC(f.position()), f.radius(),
                         static_cast<std::uint32_t>(f.kind()), toC(f.region()), toC(f.actorCount()),
                         std::bit_cast<landbake_feature_rules>(f.rules())},
        feature, size);
}

landbake_status landbake_get_feature_polygon(const landbake_world* world, uint32_t feature,
                                             landbake_vec2* points, size_t capacity, size_t* count) {
    return hasFeature(world, feature) ? copyOut(world->features()[feature].polygon(), points, capacity, count)
                                      : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_get_actor(const landbake_world* world, uint32_t feature, uint32_t index,
                                   const char** kind) {
    if (!hasFeature(world, feature) || index >= world->features()[feature].actorCount() || !given(kind))
        return LANDBAKE_BAD_ARGUMENT;
    *kind = world->features()[feature].actor(index).data();
    return LANDBAKE_OK;
}

landbake_status landbake_get_items(const landbake_world* world, uint32_t feature, landbake_shop_item* items,
                                   size_t size, size_t capacity, size_t* count) {
    return hasFeature(world, feature)
               ? copyOut(world->features()[feature].items(), items, capacity, count, size)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_find_feature(const landbake_world* world, const char* id, uint32_t* feature) {
    return given(world, id, feature) ? deliver(world->feature(id), feature) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_pose_at(const landbake_world* world, uint32_t feature, double seconds,
                                 landbake_mover_pose* pose) {
    return hasFeature(world, feature) && given(pose)
               ? deliver(Result<MoverPose>{world->features()[feature].poseAt(seconds)}, pose)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_features_near(const landbake_world* world, landbake_scratch* scratch,
                                       landbake_vec2 point, double range, landbake_indices* features) {
    return given(world, scratch, features)
               ? deliver(world->featuresNear(*scratch, fromC(point), range), features)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_islands_near(const landbake_world* world, landbake_scratch* scratch,
                                      landbake_vec2 point, double range, landbake_indices* islands) {
    return given(world, scratch, islands)
               ? deliver(world->islandsNear(*scratch, fromC(point), range), islands)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_surface_at(const landbake_world* world, landbake_vec2 point, uint32_t* feature) {
    return given(world, feature) ? deliver(world->surfaceAt(fromC(point)), feature) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_get_region(const landbake_world* world, uint32_t index, landbake_region* region,
                                    size_t size) {
    if (!hasRegion(world, index) || !given(region)) return LANDBAKE_BAD_ARGUMENT;
    const Region r = world->regions()[index];
    return fill(landbake_region{r.id().data(), toC(r.neighbors()), toC(r.islands()), toC(r.features()),
                                toC(r.bounds().min), toC(r.bounds().max), r.bytes()},
                region, size);
}

landbake_status landbake_get_region_polygon(const landbake_world* world, uint32_t region,
                                            landbake_vec2* points, size_t capacity, size_t* count) {
    return hasRegion(world, region) ? copyOut(world->regions()[region].polygon(), points, capacity, count)
                                    : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_region_at(const landbake_world* world, landbake_vec2 point, uint32_t* region) {
    return given(world, region) ? deliver(world->regionAt(fromC(point)), region) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_region_of(const landbake_world* world, uint32_t island, uint32_t* region) {
    return hasIsland(world, island) && given(region)
               ? deliver(world->regionOf(world->islands()[island]), region)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_plan(const landbake_world* world, landbake_scratch* scratch, landbake_vec2 position,
                              const uint32_t* loaded, size_t count, const uint32_t* hops,
                              landbake_streaming_plan* plan) {
    if (!given(world, scratch, plan) || (count > 0 && !given(loaded))) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->plan(*scratch, fromC(position), {loaded, count}, optionalOf(hops)), plan);
}

landbake_status landbake_is_loaded(const landbake_world* world, landbake_scratch* scratch,
                                   landbake_vec2 position, const uint32_t* loaded, size_t count,
                                   bool* answer) {
    if (!given(world, scratch, answer) || (count > 0 && !given(loaded))) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->isLoaded(*scratch, fromC(position), {loaded, count}), answer);
}
