#include "ship.hpp"

#include <doctest/doctest.h>

#include <landbake/detail/access.hpp>

namespace baker::test {

using landbake::EventKind;

BakedMaps::BakedMaps(std::vector<Build> all) : builds(std::move(all)) {
    for (const Build& build : builds) {
        lands[build.source.stem()] = OpenLand(*build.land.bytes);
        maps[build.source.stem()] = &build.map;
    }
}

Ship::Ship(const BakedMaps& baked, double frameSeconds)
    : game(std::move(landbake::Game::open().value)), baked_(baked), frame_(frameSeconds) {
    for (const auto& [name, land] : baked.lands)
        REQUIRE(game.addMap(name, *land.world) == landbake::Status::Ok);
    place = *game.start();
    game.move(place.position, *size().radius);
    answerEvents();
}

double Ship::timeOf(const std::string& mover) const {
    const std::string_view signal = world().feature(mover)->signal();
    const auto first = firstOn_.find(signal);
    return signal.empty() ? now_ : first == firstOn_.end() ? -1 : now_ - first->second;
}

bool Ship::isOn(const std::string& mover) const {
    const landbake::Feature deck = *world().feature(mover);
    return isNear(shapeOf(deck), toGrid(place.position - game.pose(mover)->position + deck.position()));
}

/// A ship that is nearer than its width already may only keep from going in.
bool Ship::isBarred(Vec2 to, double width, bool byLand) const {
    const Vec2 from = place.position;
    if (byLand && *world().segmentBlocked(from, to, *world().segmentBlocked(from, from, width) ? 0 : width))
        return true;
    for (const landbake::Feature wall : world().features()) {
        const landbake::Passage passage = game.mask().passages[wall.index()];
        if (wall.kind() != FeatureKind::Barrier || passage == landbake::Passage::Open) continue;
        const landbake::detail::Shape shape = shapeOf(wall);
        if (passage == landbake::Passage::OneWay) {
            // Rounding puts a ship that skirts it a little within it.
            const auto entry = wrongWayEntryOf(shape.polygon, wall.rules().side, toGrid(from), toGrid(to));
            if (entry && dot(entry->normal, to - from) < -0.003 - 0.01 * length(to - from)) return true;
            continue;
        }
        const std::int64_t reach = toMillimetres(width);
        const bool isBeside = isNear(shape, toGrid(from), reach);
        if (entryOf(shape, toGrid(from), toGrid(to), isBeside ? 0 : reach)) return true;
    }
    return false;
}

void Ship::noteOpenBarriers() {
    const auto near = world().featuresNear(scratch_, place.position, *size().radius * 1.03 + 0.1);
    for (const std::uint32_t index : *near) {
        const landbake::Feature feature = world().features()[index];
        if (feature.kind() == FeatureKind::Barrier &&
            game.mask().passages[index] != landbake::Passage::Closed)
            prizes.emplace(place.map, feature.id());
    }
}

Ship::Outcome Ship::playFrame(Vec2 to, double seconds) {
    game.advance(seconds);
    now_ += seconds;
    if (const Outcome outcome = answerEvents(); outcome != Outcome::Arrived) return outcome;
    game.move(place.position = to, *size().radius);
    noteOpenBarriers();
    return answerEvents();
}

Ship::Outcome Ship::sailTo(Vec2 to, double share) {
    const Vec2 from = place.position;
    const double seconds = length(to - from) / size().speed;
    const int frames = static_cast<int>(seconds / frame_) + 1;
    for (int i = 1; i <= frames; ++i) {
        const Vec2 next = lerp(from, to, 1.0 * i / frames);
        if (isBarred(next, *size().radius * share, true)) return Outcome::Stopped;
        if (const Outcome outcome = playFrame(next, seconds / frames); outcome != Outcome::Arrived)
            return outcome;
    }
    return Outcome::Arrived;
}

Ship::Outcome Ship::wait(double seconds) {
    const int frames = std::min(static_cast<int>(seconds / frame_) + 1, 50);
    for (int i = 0; i < frames; ++i) {
        if (const Outcome outcome = playFrame(place.position, seconds / frames); outcome != Outcome::Arrived)
            return outcome;
    }
    return Outcome::Arrived;
}

Ship::Outcome Ship::rideTo(const std::string& mover, Vec2 to, double seconds) {
    const Vec2 from = place.position;
    const Vec2 deck = game.pose(mover)->position;
    const int frames = static_cast<int>(seconds / frame_) + 1;
    for (int i = 1; i <= frames; ++i) {
        const Vec2 next = lerp(from, to, 1.0 * i / frames);
        if (!isOn(mover) || isBarred(next, 0, false)) return Outcome::Stopped;
        if (const Outcome outcome = playFrame(next, seconds / frames); outcome != Outcome::Arrived)
            return outcome;
    }
    const double acrossDeck = length(to - from - (game.pose(mover)->position - deck));
    return acrossDeck <= seconds * size().speed + 0.02 ? Outcome::Arrived : Outcome::Stopped;
}

Ship::Outcome Ship::answerEvents() {
    Outcome outcome = Outcome::Arrived;
    while (const std::optional<landbake::Event> event = game.nextEvent()) {
        const EventKind kind = event->kind;
        if (kind == EventKind::SignalOn) firstOn_.try_emplace(event->name, now_);
        if (kind == EventKind::Bought) prizes.emplace(event->map, event->id + "/" + event->name);
        if (kind == EventKind::Portal || kind == EventKind::Checkpoint || kind == EventKind::PickedUp ||
            kind == EventKind::Shop || kind == EventKind::Switched)
            prizes.emplace(event->map, event->id);
        if (kind == EventKind::Killed) isDead = true;
        if (kind != EventKind::Portal) continue;
        const landbake::Feature portal = *world().feature(event->id);
        place = *game.arrive(portal.map(), portal.to());
        game.move(place.position, *size().radius);
        outcome = Outcome::Carried;
    }
    return isDead ? Outcome::Killed : outcome;
}

}  // namespace baker::test
