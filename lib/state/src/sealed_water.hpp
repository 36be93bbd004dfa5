// SPDX-License-Identifier: MIT
#pragma once

#include "game_state.hpp"

namespace landbake::detail {

/// Whether the player could not have sailed to a point from the start, on the maps as they are now, and
/// cannot open the way from there. Every doubt goes to the player, so that a good place is never given up.
/// `senders` counts the switches that have each signal on. The radius is in millimetres.
bool isSealed(const ByName<Stage>& stages, const Saved& saved, const ByName<int>& senders, const Stage& stage,
              Point at, std::int64_t radius);

}  // namespace landbake::detail
