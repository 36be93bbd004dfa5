#pragma once

#include "check/proof/progress.hpp"

namespace baker {

struct Purchase {
    const Offer* offer = nullptr;
    std::int64_t count = 1;
};

struct Spending {
    std::vector<Purchase> purchases;  ///< In order.
    std::vector<bool> isAfforded;     ///< For each goal: a player who buys those can have it.
};

/// Looks for an order of purchases that opens all of `known`, which takes no account of spending. Reports the
/// items that the best order leaves no money for.
Spending planSpending(Network& network, const Progress& progress, const Knowledge& known);

}  // namespace baker
