// SPDX-License-Identifier: MIT
// The fleet's handle, and the helpers that lib/bindings/api/fleet.api names.
#pragma once

#include <landbake/landbake_fleet.h>
#include <landbake/detail/buffer.hpp>
#include <landbake/detail/c_support.hpp>
#include <landbake/fleet.hpp>

/// It hands out copies of the events one by one, so that a game may add a ship between two of them.
struct landbake_fleet : landbake::Fleet, landbake::detail::Allocated {
    const landbake::World* world = nullptr;
    landbake::detail::Buffer<landbake::ShipEvent> events{};
    std::size_t eventsTaken = 0;

    landbake::Result<std::uint32_t> add(const landbake::ShipSpec& spec, landbake::Vec2 position,
                                        landbake::Vec2 heading) {
        // A ship has each kind of news at most once in an update, which then need not allocate.
        constexpr std::size_t kindsOfNews = 3;
        if (!events.makeRoom(kindsOfNews * (size() + 1))) return {.status = landbake::Status::OutOfMemory};
        return Fleet::add(spec, position, heading);
    }

    landbake::Status update(double seconds, const landbake::Mask& mask) {
        const auto happened = Fleet::update(seconds, mask);
        if (!happened) return happened.status;
        events.clear();
        eventsTaken = 0;
        if (!events.makeRoom(happened->size())) return landbake::Status::OutOfMemory;
        events.insert(0, *happened);
        return landbake::Status::Ok;
    }

    std::optional<landbake::ShipEvent> nextEvent() {
        return eventsTaken < events.size() ? std::optional(events[eventsTaken++]) : std::nullopt;
    }
};

namespace landbake::detail {

struct ShipSpecs {
    Settings settings;

    void forEach(auto visit) const {
        for (std::size_t i = 0; i < settings.shipSpecCount(); ++i) visit(settings.shipSpec(i));
    }
};

struct OpenedFleet {
    Result<Fleet> fleet;
    const World* world;
};

inline OpenedFleet fleetIn(const World& world, std::uint64_t seed) {
    return {Fleet::create(world, seed), &world};
}

inline landbake_status handOver(OpenedFleet opened, landbake_fleet** handle) {
    const landbake_status status = handOver(std::move(opened.fleet), handle);
    if (status == LANDBAKE_OK) (*handle)->world = opened.world;
    return status;
}

inline ShipSpec fromC(const landbake_ship_spec& spec) {
    return {spec.radius,       spec.length,  spec.beam,        spec.speed,
            spec.acceleration, spec.braking, spec.turn_radius, spec.can_go_astern};
}

}  // namespace landbake::detail
