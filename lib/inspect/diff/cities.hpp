#pragma once

#include "inspect/diff/islands.hpp"

namespace baker {

/// Cities and harbours that were added or lost, and what changed round a dock that stayed.
void compareCities(const Edition& before, const Edition& after, const Successors& successors,
                   Changes& changes);

}  // namespace baker
