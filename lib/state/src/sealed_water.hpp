// SPDX-License-Identifier: MIT
#pragma once

#include "game_state.hpp"

namespace landbake::detail {

/// Whether the start is on one of the maps, and every portal leads to one of them.
bool isWholeWorld(const ByName<Stage>& stages);

/// Whether the player could not have sailed to a point from the start, on the maps as they are now and with
/// what the save has opened. Every doubt goes to the player, so that a good place is never given up.
/// `senders` counts the switches that have each signal on. The radius is in millimetres.
bool isSealed(const ByName<Stage>& stages, const Saved& saved, const ByName<int>& senders, const Stage& stage,
              Point at, std::int64_t radius);

}  // namespace landbake::detail
