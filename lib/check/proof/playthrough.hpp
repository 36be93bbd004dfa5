#pragma once

#include "check/proof/helm.hpp"
#include "check/proof/purse.hpp"

namespace baker {

struct Playthrough {
    Walkthrough steps;
    std::vector<bool> isMissed;                       ///< For each goal: it was wanted, and no game had it.
    std::map<std::size_t, StepFailure> lastFailures;  ///< By goal, the last that was met on the way to it.
    bool isCutShort = false;                          ///< By `limit::walkthroughWork`.
};

/// Plays new games until they have had each goal that `spending` affords, or more games bring nothing new.
Playthrough playThrough(const Network& network, Layout& layout, const Spending& spending,
                        const std::set<std::size_t>& traps);

}  // namespace baker
