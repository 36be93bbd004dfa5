#pragma once

#include <utility>

#include <landbake/game.hpp>

#include "programs/every_query.hpp"
#include "target.hpp"

namespace baker::fuzz {

inline void takeTurn(landbake::Game& game, const landbake::World& world, landbake::Random& random) {
    const landbake::Vec2 point = nearLand(world, random);
    (void)game.move(point, 10 * random.share());
    (void)game.use();
    (void)game.hit(point, nearLand(world, random));
    (void)game.moveActor("raft", "decoy", nearLand(world, random));
    (void)game.advance(2 * random.share());
    // The point may lie in a hazard, which would kill the raft each time that it is put back.
    bool isPutBack = false;
    while (const std::optional<landbake::Event> event = game.nextEvent()) {
        if (event->kind == landbake::EventKind::Killed) (void)game.respawn();
        if (event->kind == landbake::EventKind::ActorKilled && !std::exchange(isPutBack, true))
            (void)game.putActor("locks", "raft", "decoy", point);
        if (event->kind == landbake::EventKind::Portal) (void)game.arrive("", "quay");
        if (event->kind == landbake::EventKind::Shop) (void)game.buy(event->id, "oar");
    }
}

/// Plays a few turns from a save, on a map that it knows as "locks". Gives the save after them.
inline landbake::Saved playAtRandom(const landbake::World& world, const landbake::Saved& saved,
                                    landbake::Random& random) {
    landbake::Result<landbake::Game> opened = landbake::Game::open(saved);
    expect(bool(opened), "a save that was read opens");
    landbake::Game& game = opened.value;
    expect(game.addMap("locks", world) == landbake::Status::Ok && game.orphans(), "any map can be added");
    if (!game.start()) (void)game.arrive("locks", "quay");
    for (int turn = 0; turn < 8; ++turn) takeTurn(game, world, random);
    return game.saved();
}

}  // namespace baker::fuzz
