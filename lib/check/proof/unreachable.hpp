#pragma once

#include "check/proof/progress.hpp"

namespace baker {

/// Reports what `known`, which is all that can be done, leaves out. What lies behind one lock is one warning.
void reportUnreachable(Network& network, const Progress& progress, const Knowledge& known);

/// The same for the cities alone, each with a warning of its own.
void reportUnreachableCities(Network& network, const Progress& progress, const Knowledge& known);

}  // namespace baker
