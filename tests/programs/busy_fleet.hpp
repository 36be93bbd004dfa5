#pragma once

#include <landbake/fleet.hpp>

#include "every_query.hpp"

/// Ships of four kinds that are given every order at random, among obstacles that move. Its own sums are
/// exact, and it allocates nothing itself.
class BusyFleet {
public:
    static constexpr std::size_t shipCount = 24;
    static constexpr double frame = 0.125;

    explicit BusyFleet(const landbake::World& world) : world_(world) {}

    /// Gives the first failure, which leaves the rest undone.
    landbake::Status launch() {
        auto created = landbake::Fleet::create(world_, 7);
        if (!created) return created.status;
        fleet = std::move(created.value);
        constexpr std::array<landbake::ShipSpec, 4> specs = {{{3, 0, 0, 10, 2, 3, 15, true},
                                                              {6, 0, 0, 8, 1, 2, 25, false},
                                                              {10, 0, 0, 6, 0.5, 1, 40, true},
                                                              {0, 30, 6, 7, 1, 1, 35, true}}};
        for (std::size_t i = 0; i < shipCount; ++i) {
            const auto ship = fleet.add(specs[i % specs.size()], atSea(), {double(i % 5) - 2, 1});
            if (!ship) return ship.status;
            ships[i] = *ship;
        }
        return landbake::Status::Ok;
    }

    /// Gives a ship another order every two seconds, and moves an obstacle every eight.
    landbake::Status command() {
        ++frames_;
        if (frames_ % 64 == 1) {
            const auto id = std::uint32_t(frames_ / 64 % 3);
            const landbake::Status status = obstacles_.putCircle(id, atSea(), 20, id == 0 ? 4 : 0);
            if (status != landbake::Status::Ok) return status;
        }
        if (frames_ <= shipCount) return order(frames_ - 1);
        return frames_ % 16 == 0 ? order(random_.next() % shipCount) : landbake::Status::Ok;
    }

    landbake::Result<std::span<const landbake::ShipEvent>> update() {
        return fleet.update(frame, {.obstacles = &obstacles_});
    }

    /// A current pushes every third ship, and the built-in model moves all.
    void move() {
        for (std::size_t i = 0; i < shipCount; i += 3) {
            landbake::ShipPose pose = *fleet.state(ships[i]);
            pose.position.x += 1.0 / 64;
            require(fleet.report(ships[i], pose) == landbake::Status::Ok, "a ship is reported");
        }
        require(fleet.move(frame) == landbake::Status::Ok, "the ships are moved");
    }

    landbake::Fleet fleet;
    std::array<std::uint32_t, shipCount> ships{};

private:
    landbake::Vec2 atSea() {
        for (;;) {
            const landbake::Vec2 point = nearLand(world_, random_);
            if (world_.shore(point)->distance > 25) return point;
        }
    }

    landbake::Status order(std::size_t index) {
        const std::uint32_t ship = ships[index];
        const std::uint32_t other = ships[(index + 1 + random_.next() % (shipCount - 1)) % shipCount];
        const std::uint64_t draw = random_.next();
        const landbake::Vec2 point = atSea();
        const auto harbors = world_.harbors();
        const landbake::Harbor harbor =
            harbors.empty() ? landbake::Harbor() : harbors[draw / 9 % harbors.size()];
        switch (draw % (harbor.isEmpty() || !harbor.spawn() ? 7 : 9)) {
            case 0: return fleet.sailTo(ship, point);
            case 1: return fleet.sailTo(ship, point, landbake::Vec2{1, -2});
            case 2: return fleet.wander(ship, point, 250);
            case 3: return fleet.follow(ship, other, 20);
            case 4: return fleet.chase(ship, other, 40);
            case 5: return fleet.hold(ship);
            case 6: return fleet.release(ship);
            case 7: return fleet.sailTo(ship, harbor);
            default: return fleet.patrol(ship, harbor);
        }
    }

    const landbake::World& world_;
    landbake::SeaObstacles obstacles_;
    landbake::Random random_{3};
    std::size_t frames_ = 0;
};
