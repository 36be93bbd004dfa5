#pragma once

#include "check/proof/rooms.hpp"

namespace baker {

/// A place from which the ship can set a feature off, on its working side.
struct Stand {
    std::uint32_t feature = 0;
    MeshPoint berth{};
    Rooms::Gates screens;  ///< The barriers that would stop a hit from there.
};

/// Millimetres by which the ship goes into a feature's range to touch it, and out to touch it anew.
inline constexpr std::int64_t touchDepth = 10;

/// Whether the ship is at the edge of a feature's range, or beyond it, where it can begin a touch.
bool isOnRim(const Rooms& rooms, std::uint32_t feature, Point at);

/// The best for each room that has any: the nearest to the feature, or else to the one that it lies `toward`.
std::vector<Stand> standsAt(const Rooms& rooms, std::uint32_t feature, std::optional<Feature> toward = {});

}  // namespace baker
