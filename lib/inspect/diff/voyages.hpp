#pragma once

#include "inspect/diff/edition.hpp"

namespace baker {

/// What the player could sail to and no longer can: cities, and the places where a save may be.
void compareVoyages(const Edition& before, const Edition& after, Changes& changes);

}  // namespace baker
