#pragma once

#include "check/proof/walkthrough.hpp"
#include "check/proof/world_part.hpp"

namespace baker {

struct Proof {
    struct OfMap {
        Diagnostics diagnostics;
        Opening opening;
        std::vector<std::string> unchecked;  ///< Each says what was not checked, and why.
    };
    std::vector<OfMap> maps;
    Walkthrough walkthrough;  ///< Empty where it was not played.
};

/// Checks the links, places and progress of linked maps. Without `isWhole`, a map that is plainly one part of
/// a world is checked only as far as it can be alone.
Proof prove(std::vector<WorldPart> parts, bool isWhole);

}  // namespace baker
