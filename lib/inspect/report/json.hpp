#pragma once

#include <nlohmann/json.hpp>

#include <span>

#include <landbake/types.hpp>

namespace baker {

/// Keeps members in the order that they are written in.
using OrderedJson = nlohmann::ordered_json;

inline OrderedJson toJson(landbake::Vec2 v) { return {v.x, v.z}; }
inline OrderedJson toJson(landbake::Vec3 v) { return {v.x, v.y, v.z}; }
inline OrderedJson toJson(landbake::GridCell cell) { return {cell.x, cell.z}; }

/// As a map gives it.
inline OrderedJson toJson(const landbake::ShipSpec& spec) {
    OrderedJson ship = spec.radius > 0 ? OrderedJson{{"radius", spec.radius}}
                                       : OrderedJson{{"length", spec.length}, {"beam", spec.beam}};
    ship.update({{"speed", spec.speed},
                 {"turnRadius", spec.turnRadius},
                 {"acceleration", spec.acceleration},
                 {"braking", spec.braking},
                 {"astern", spec.canGoAstern}});
    return ship;
}

/// The ids of the elements of `all` at the indices in `places`.
template <class List>
OrderedJson idsOf(std::span<const std::uint32_t> places, const List& all) {
    OrderedJson ids = OrderedJson::array();
    for (const std::uint32_t place : places) ids.push_back(all[place].id());
    return ids;
}

/// On one line unless it is indented, and with a line end. Bytes that are not UTF-8 are replaced.
inline std::string printed(const OrderedJson& document, int indent = -1) {
    return document.dump(indent, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

}  // namespace baker
