#pragma once

#include "check/proof/network.hpp"
#include "check/proof/walkthrough.hpp"

namespace landbake {
class World;
}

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

/// Gives a world with a map's features, for `Game` to play in. It lasts as long as the proof runs.
using OpenFeatures = std::function<const landbake::World*(const Map&)>;

/// Checks the links, places and progress of baked maps. Without `isWhole`, a map that is plainly one part of
/// a world is checked only as far as it can be alone.
Proof prove(std::vector<WorldPart> parts, bool isWhole, const OpenFeatures& openFeatures);

}  // namespace baker
