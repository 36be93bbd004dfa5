// Many ships that sail from coast to coast, in a `Fleet` and in a DetourCrowd.
#pragma once

#include <DetourCrowd.h>

#include <landbake/fleet.hpp>

#include "bench/detour_peer.hpp"

namespace baker::bench {

inline constexpr double crowdFrame = 1.0 / 60;

/// Points off the coasts, at least 30 m apart, between which both sides have routes.
std::vector<Vec2> drawStops(const Workload& workload, DetourPeer& detour, std::size_t count);

/// Ship i starts at stop i. Each has its own series of goals, which is the same on both sides.
class Crowd {
public:
    Crowd(std::span<const Vec2> stops, std::size_t ships);
    virtual ~Crowd() = default;

    /// All that a game does for its ships in one frame.
    virtual void advance() = 0;

    std::size_t arrivals = 0;
    double speedSum = 0;  ///< Of each ship in each frame, as a share of its full speed.

protected:
    Vec2 nextGoal(std::size_t ship) { return stops_[draws_[ship].next() % stops_.size()]; }

private:
    std::span<const Vec2> stops_;
    std::vector<landbake::Random> draws_;
};

class FleetCrowd : public Crowd {
public:
    FleetCrowd(const landbake::World& world, std::span<const Vec2> stops, std::size_t ships);
    void advance() override;

private:
    landbake::Fleet fleet_;
    std::vector<std::uint32_t> ids_;
    std::vector<landbake::ShipState> states_;
};

class DetourCrowd : public Crowd {
public:
    DetourCrowd(DetourPeer& detour, std::span<const Vec2> stops, std::size_t ships);
    void advance() override;

private:
    void sendOn(std::size_t ship);

    dtCrowd crowd_;
    std::vector<Vec2> positions_, goals_;
};

}  // namespace baker::bench
