// All that a player might do in a world, as rules. They are generous: what does not follow from them cannot
// be done, but what does may take more money, time or luck than the player has.
#pragma once

#include "check/proof/layout.hpp"
#include "check/proof/logic.hpp"

namespace baker {

/// A way through a feature that may not lead back.
struct OneWayCrossing {
    std::size_t node = 0;
    Fact beyond = 0;  ///< The room that it ends in.
    Fact again = 0;   ///< Holds once the player could take it again.
    friend auto operator<=>(const OneWayCrossing&, const OneWayCrossing&) = default;
};

/// An item of a shop.
struct Offer {
    std::size_t node = 0;
    ShopItem item;
    std::size_t itemIndex = 0;
    Fact shown = 0;  ///< The player is at the shop, and has the flags for it.
    Fact sold = 0;   ///< Its price has come in too.
};

struct Progress {
    /// The facts about each feature.
    enum Aspect : Fact {
        Near,      ///< The ship can touch it, from its working side.
        Done,      ///< It can be set off; a mover can be boarded.
        Heard,     ///< Its signal can be on when the ship comes to it.
        Open,      ///< A barrier can be open, or a hazard off, if only for a moment.
        Passable,  ///< It can be so when the ship comes to it.
        Inside,    ///< The ship can be within a barrier.
        Lucky,     ///< Stands for good timing, or the right order. No player can count on it.
        Never,  ///< What the back of a one-way passage needs, and the way across a portal that always works.
        AspectCount
    };

    Logic logic;
    Fact always = 0, start = 0;
    std::vector<Fact> given;          ///< What holds before the game starts.
    std::vector<Fact> luck;           ///< Each `Lucky` that a rule needs.
    std::vector<std::size_t> nodeOf;  ///< For each fact, the feature that it is about, or `noNode`.
    NameMap<Fact> flags;
    NameMap<Fact> signals;  ///< Each can be on, if only for a moment.
    NameMap<std::size_t> counters;
    /// The facts that hold wherever the player goes once they are true, each with the deed, such as
    /// "opening".
    std::map<Fact, std::string> keys;
    std::vector<Fact> firstRooms;  ///< For each map.
    std::vector<Fact> places;      ///< For each goal, what holds once the ship can get to it.
    std::vector<Fact> goals;       ///< For each goal, what holds once the player has had all that it offers.
    std::vector<Offer> offers;
    std::set<OneWayCrossing> crossings;

    /// The features' facts come first.
    static Fact of(std::size_t node, Aspect aspect) { return static_cast<Fact>(node * AspectCount + aspect); }
    /// Adds all that a lucky player has in a new game.
    void begin(Knowledge& known) const;
};

/// The world has one start, which has water, as has each spawn that a portal leads to.
Progress progressOf(const Network& network, const Layout& layout);

}  // namespace baker
