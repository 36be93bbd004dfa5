// Gives the ships of a sea trial their work. Each role and each size has an equal share of them.
// - A trader sails to a random port, and on to another as soon as it arrives. It chooses among those that are
//   at least 5 turning radii away and within 30 minutes in a straight line, or else takes the nearest.
// - A patrol keeps to its harbour's water. At a made-up port, or where that water is under 5 turning radii
//   and a hull across, it wanders within 200 m of the port.
// - A rover wanders within 400 m of its start. A ship that cannot do its own work becomes one.
// For a turning radius above 40 m, those two circles grow in step with it.
#pragma once

#include <vector>

#include <landbake/fleet.hpp>

#include "inspect/sail/trial.hpp"

namespace baker {

class Dispatcher {
public:
    /// Adds the ships to an empty fleet, in which their ids are then their places, and gives each its first
    /// order. It fills in the trial's ports and ships, and later its trips and shut ports.
    Dispatcher(const landbake::World& world, landbake::Fleet& fleet, Trial& trial);

    void answer(landbake::ShipEvent event, double time);

private:
    struct Errand {
        std::size_t from = 0, to = 0;  ///< Ports. A patrol's is `to`.
        Vec2 start;
        double startTime = 0;
        std::vector<std::size_t> refused;  ///< The ports that the fleet found no way to.
    };

    void surveyPorts();
    void launchShips();
    void trade(std::uint32_t ship, double time);
    void patrol(std::uint32_t ship);
    void rove(std::uint32_t ship);
    void noteTrip(std::uint32_t ship, double time);
    void noteRefusal(std::uint32_t ship, double time);
    const landbake::ShipSpec& specOf(std::uint32_t ship) const {
        return trial_.sizes[trial_.ships[ship].size];
    }
    Vec2 placeOf(std::uint32_t ship) const { return fleet_.state(ship)->position; }

    const landbake::World& world_;
    landbake::Fleet& fleet_;
    Trial& trial_;
    landbake::Random random_;
    landbake::Scratch scratch_;
    std::vector<std::vector<std::size_t>> openPorts_;  ///< For each size.
    std::vector<Errand> errands_;                      ///< For each ship.
};

/// Throws for any status but `Ok`. A trial's calls are sound, so only memory can fail it.
void requireOk(landbake::Status status);

}  // namespace baker
