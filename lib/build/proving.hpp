#pragma once

#include <functional>
#include <span>

#include "build/build.hpp"

namespace baker {

struct MapToProve {
    Build* build;
    /// Whether the map silences a warning.
    std::function<bool(const Diagnostic&)> allows;
};

/// Proves maps that have been through their stages, and adds the findings to each. Without `isWhole`, a map
/// that is plainly one part of a world is checked only as far as it can be alone.
void addProof(std::span<const MapToProve> maps, bool isWhole);

}  // namespace baker
