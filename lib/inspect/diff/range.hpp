#pragma once

#include <landbake/world.hpp>

#include "check/proof/edited_world.hpp"
#include "check/proof/layout.hpp"
#include "geometry/overlay.hpp"
#include "inspect/diff/locks.hpp"

namespace baker {

/// What the proof is to go by in one version of a map.
struct RangeTerms {
    ProofInputs inputs;  ///< Its player has a radius. The range makes the player's water itself.
    /// Flags and signals that a lock needs and that nothing gives. The proof would take them as given.
    NameSet missingFlags, missingSignals;
    std::string homePort;  ///< The city that stands for the start, on a map with no spawn.
};

/// Where the proof lets a player go on one map, by its .land file alone. Where the map is one part of a
/// world, the player also comes in at each spawn that none of its own portals leads to.
class PlayerRange {
public:
    PlayerRange(const landbake::World& world, const RangeTerms& terms);

    bool hasCity(std::string_view cityId) const { return cities_.contains(cityId); }
    /// Whether a ship that is put at a point is in open water of the range.
    bool hasBerth(Point at) const;
    /// Whether open water, with no gate across it, joins two points.
    bool isWithinSameGates(Point at, Point other) const;
    /// The flags that the player can get on this map.
    const NameSet& flags() const { return flags_; }
    /// The signals that the player can send for good on this map.
    const NameSet& signals() const { return signals_; }
    /// The sides of the range, with it on their left. A portal's water counts `withPortals`, though no ship
    /// stays in it.
    std::vector<Arrow> border(bool withPortals) const;
    /// Triangles that hold all of the range within a box.
    std::vector<Ring> waterNear(BoxRecord box) const;

private:
    const Rooms& rooms() const { return surveys_.at(0)->rooms; }
    void explore(const landbake::World& world, const RangeTerms& terms);
    bool isInPortal(std::uint32_t triangle) const;

    EditedWorld world_;
    std::optional<GatedWater> water_;
    WorldPart part_;
    Surveys surveys_;  ///< One, or none past the limit of crossings.
    std::vector<bool> triangles_;
    NameSet cities_, flags_, signals_;
};

/// Whether the map has no start, or a portal to another.
bool isPartOfWorld(const landbake::World& world);

}  // namespace baker
