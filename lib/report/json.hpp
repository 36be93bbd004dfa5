#pragma once

#include <nlohmann/json.hpp>

#include <landbake/types.hpp>

namespace baker {

/// Keeps members in the order that they are written in.
using Json = nlohmann::ordered_json;

inline Json toJson(landbake::Vec2 v) { return {v.x, v.z}; }

}  // namespace baker
