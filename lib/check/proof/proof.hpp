// How progress is proved. Generous rules say what can never be had, and real play shows what can. What lies
// between the two is `unproved`.
// 1. The player's water is cut into rooms, along barriers, deadly hazards, portals and their margins. Each
//    feature gets stands to set it off from, each mover its calls, and each timed or held switch its dashes.
//    The proof needs rooms and not routes, so it has a search of its own.
// 2. Rooms, flags, signals and features become facts, and doors and locks become rules. Forward chaining from
//    the start gives all that can hold for a lucky player who never spends.
// 3. For what never holds, Dijkstra's search finds the way with the fewest locks, and the first of those gets
//    the blame.
// 4. For traps, it chains again from beyond each crossing, with only the keys that every player must have
//    there.
// 5. A depth-first search finds an order of purchases.
// 6. The navigator picks the nearest goal, the pilot turns its course into steps, and the helm plays those
//    through `Game`. A step that fails is taken back, and its cause is banned.
// tests/proof/random_test.cpp holds both halves against `Game` on random worlds, with a ship and a random
// player that share no code with the proof.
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
