#pragma once

#include <map>
#include <set>

#include <landbake/world.hpp>

#include "bake/pieces/feature_traits.hpp"

namespace baker {

using NameSet = std::set<std::string, NameOrder>;

/// The flags, or the signals, of one version of a map.
struct Keys {
    std::map<std::string, NameSet, NameOrder> givers;  ///< For each, the features that give it.
    NameSet needed;
    bool outlastGivers = false;  ///< A save keeps a flag, but has a signal only from its switches.
};

struct Locks {
    explicit Locks(const landbake::World& world);

    Keys flags{.outlastGivers = true}, signals;
};

/// The keys that the new version needs and does not give, less those that may come from elsewhere: from the
/// game, as they must have before, or from another map of the world.
NameSet missingKeys(const Keys& before, const Keys& after, bool isPartOfWorld);

/// Whether every save that has a barrier open, or a hazard off, still has.
bool opensAlike(landbake::Feature was, const Locks& before, landbake::Feature is, const Locks& after);

}  // namespace baker
