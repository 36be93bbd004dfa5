#pragma once

#include <landbake/game.hpp>

#include "support/canal.hpp"
#include "support/seas.hpp"

namespace baker::test {

using landbake::Status;

/// A game on the canal, which starts at x = 100.
struct Play {
    explicit Play(std::vector<std::string> features, const landbake::Saved& saved = {})
        : sea((features.push_back(startAt(100)), canal(features))), game(*landbake::Game::open(saved)) {
        REQUIRE(game.addMap("canal", *sea) == Status::Ok);
        REQUIRE(game.start());
        atStart = events();
    }

    /// Empties the queue into words: "PickedUp gold coins 5, ...".
    std::string events() {
        static const std::array kinds = {"RegionEntered", "RegionDiscovered", "IslandDiscovered", "Portal",
                                         "Checkpoint",    "PickedUp",         "DropNear",         "Hint",
                                         "Locked",        "Warning",          "Falling",          "Opened",
                                         "Closed",        "Switched",         "SignalOn",         "SignalOff",
                                         "Damage",        "Killed",           "Returned",         "Shop",
                                         "Bought",        "ActorDamage",      "ActorKilled"};
        std::string all;
        while (const auto event = game.nextEvent()) {
            all.append(all.empty() ? "" : ", ").append(kinds.at(std::size_t(event->kind)));
            for (const std::string& word : {event->id, event->name}) all += word.empty() ? "" : " " + word;
            if (event->amount != 0) all += fmt::format(" {:g}", event->amount);
        }
        return all;
    }
    std::string after(Status status) {
        CHECK(status == Status::Ok);
        return events();
    }
    std::string sail(double x, double z = 0) { return after(game.move({x, z})); }
    std::string wait(double seconds) { return after(game.advance(seconds)); }
    std::string shoot(double from, double to) { return after(game.hit({from, 0}, {to, 0})); }
    /// By way of its JSON.
    landbake::Saved save() const { return *landbake::saveFromJson(*landbake::saveToJson(game.saved())); }

    Sea sea;
    landbake::Game game;
    std::string atStart;
};

}  // namespace baker::test
