#pragma once

#include "ship.hpp"

namespace baker::test {

/// Plays the world's walkthrough, and adds what it had to `prizes`; a city is one too. Says what went other
/// than it promised, or nothing.
std::string faultOfWalkthrough(const BakedMaps& baked, double frameSeconds, std::set<Prize>& prizes);

/// What a player gets who sails, shoots, uses, buys and rides at random, over several games.
std::set<Prize> playAtRandom(const BakedMaps& baked, unsigned seed);

}  // namespace baker::test
