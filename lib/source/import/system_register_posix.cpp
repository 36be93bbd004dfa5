#include <proj.h>

#include <memory>

#include "base/angles.hpp"
#include "source/import/system_register.hpp"

namespace baker {
namespace {

using Context = std::shared_ptr<PJ_CONTEXT>;
using Object = std::shared_ptr<PJ>;

Context quietOfflineContext() {
    Context context(proj_context_create(), proj_context_destroy);
    if (!context) throw std::bad_alloc();
    // This outranks PROJ_NETWORK and proj.ini.
    proj_context_set_enable_network(context.get(), 0);
    proj_log_func(context.get(), nullptr, [](void* /*data*/, int /*level*/, const char* /*message*/) {});
    return context;
}

/// Keeps the context for as long as the object, which PROJ requires.
Object owned(const Context& context, PJ* object) {
    if (object == nullptr) return nullptr;
    return {object, [context](PJ* finished) { proj_destroy(finished); }};
}

Object systemInRegister(const Context& context, const SystemCode& wanted) {
    return owned(context, proj_create_from_database(context.get(), wanted.authority.c_str(),
                                                    wanted.code.c_str(), PJ_CATEGORY_CRS, 0, nullptr));
}

/// Radians or metres in one unit of a system's first axis.
double unitOf(const Context& context, const Object& system) {
    const Object axes = owned(context, proj_crs_get_coordinate_system(context.get(), system.get()));
    double unit = 1;
    proj_cs_get_axis_info(context.get(), axes.get(), 0, nullptr, nullptr, nullptr, &unit, nullptr, nullptr,
                          nullptr);
    return unit;
}

double degreesInUnitOf(const Context& context, const Object& system) {
    return withoutLastDigits(unitOf(context, system) / radiansInDegree);
}

/// The degrees are those of the system's own datum. A change of datum would only shift the map, and may need
/// grid files.
RegisterAnswer projectedSystem(const Context& context, const Object& system) {
    PJ_CONTEXT* raw = context.get();
    const Object globe = owned(context, proj_crs_get_geodetic_crs(raw, system.get()));
    Object way;
    if (globe)
        way =
            owned(context, proj_create_crs_to_crs_from_pj(raw, system.get(), globe.get(), nullptr, nullptr));
    if (way) way = owned(context, proj_normalize_for_visualization(raw, way.get()));
    if (!way || proj_coordoperation_is_instantiable(raw, way.get()) == 0)
        return {.fault = "PROJ cannot turn its projection back into degrees"};
    const auto toDegrees = [way, degrees = degreesInUnitOf(context, globe)](Vec2 position) {
        const PJ_COORD angles =
            proj_trans(way.get(), PJ_FWD, proj_coord(position.x, position.z, 0, HUGE_VAL));
        return Vec2{angles.xy.x, angles.xy.y} * degrees;
    };
    return {CoordinateSystem{CoordinateSystem::Kind::Projected, unitOf(context, system), "", toDegrees}};
}

}  // namespace

RegisterAnswer lookUpSystem(const SystemCode& wanted) {
    const Context context = quietOfflineContext();
    Object system = systemInRegister(context, wanted);
    if (!system && !systemInRegister(context, {"EPSG", "4326"})) {
        return {
            .fault =
                "PROJ's database, proj.db, is missing; install it (Debian's proj-data), or set PROJ_DATA to "
                "its folder",
            .hasRegister = false};
    }
    if (!system) return {.fault = "PROJ's database has no such code"};
    if (proj_get_type(system.get()) == PJ_TYPE_COMPOUND_CRS)
        system = owned(context, proj_crs_get_sub_crs(context.get(), system.get(), 0));
    switch (proj_get_type(system.get())) {
        case PJ_TYPE_GEOGRAPHIC_2D_CRS:
        case PJ_TYPE_GEOGRAPHIC_3D_CRS:
            return {CoordinateSystem{CoordinateSystem::Kind::Angles, degreesInUnitOf(context, system)}};
        case PJ_TYPE_PROJECTED_CRS: return projectedSystem(context, system);
        default: return {.fault = "it gives heights, or places in space, and not places on a map"};
    }
}

}  // namespace baker
