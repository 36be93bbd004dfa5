#include "players.hpp"

#include <fmt/format.h>

#include <landbake/detail/access.hpp>

#include "support/dice.hpp"

namespace baker::test {
namespace {

using Outcome = Ship::Outcome;
using landbake::Status;

/// To touch a feature, the walkthrough's ship may come this share of its radius to land or a barrier.
constexpr double closestShare = 0.95;

bool hasHad(const Ship& ship, const BakedMaps& baked, const Step& step) {
    const landbake::Feature feature = *baked.lands.at(step.map).world->feature(step.id);
    if (feature.kind() == FeatureKind::Spawn)
        return length(ship.place.position - feature.position()) <= *ship.size().radius * 1.1 + 0.1;
    return ship.prizes.contains({step.map, step.id}) ||
           (feature.kind() == FeatureKind::Barrier &&
            ship.game.maskOf(step.map)->passages[feature.index()] != landbake::Passage::Closed);
}

Outcome waitFor(Ship& ship, const Step& step) {
    const landbake::Feature mover = *ship.world().feature(step.id);
    const double time = ship.timeOf(step.id);
    if (time < 0) return Outcome::Stopped;
    if (mover.rules().mode == landbake::MoverMode::Once)
        return time <= step.amount + 1e-6 ? ship.wait(std::max(step.amount - time, 0.0)) : Outcome::Stopped;
    const landbake::detail::Atlas& atlas = landbake::detail::tablesOf(ship.world()).atlas;
    const double round = slice(atlas.keys, atlas.features[mover.index()].keys).back().time;
    return ship.wait(round - std::fmod(time + round - step.amount, round));
}

Outcome take(Ship& ship, const BakedMaps& baked, const Step& step) {
    landbake::Game& game = ship.game;
    bool isRight = true;
    switch (step.kind) {
        case Step::Sail: return ship.sailTo(toMetres(step.to), closestShare);
        case Step::Wait: return ship.wait(step.amount);
        case Step::Board: return waitFor(ship, step);
        case Step::Ride: return ship.rideTo(step.id, toMetres(step.to), step.amount);
        case Step::Grant: game.setFlag(step.name); break;
        case Step::Earn:
            game.setCounter(step.name, game.counter(step.name) + std::llround(step.amount));
            break;
        case Step::Use: game.use(); break;
        case Step::Hit:
            isRight = length(toMetres(step.to) - ship.place.position) <=
                      *ship.size().radius + ship.world().feature(step.id)->rules().reach + 0.01;
            game.hit(ship.place.position, toMetres(step.to), step.name);
            break;
        case Step::Put:
            game.putActor("", step.id, step.name, ship.place.position, *ship.size().radius);
            break;
        case Step::Remove: game.removeActor(step.id); break;
        case Step::Buy:
            for (int i = 0; i < step.amount; ++i) isRight &= game.buy(step.id, step.name) == Status::Ok;
            break;
        case Step::Start:
        case Step::Arrive:
            isRight = ship.place.map == step.map && ship.place.position == toMetres(step.to);
            break;
        case Step::Have: isRight = hasHad(ship, baked, step); break;
        case Step::Visit:
            isRight = length(*ship.world().harbor(step.id)->spawn() - ship.place.position) <=
                      *ship.size().radius * 1.1 + 0.1;
    }
    return isRight ? ship.answerEvents() : Outcome::Stopped;
}

class RandomPlayer {
public:
    RandomPlayer(const BakedMaps& baked, Dice& dice) : ship_(baked, 0.25), dice_(dice) {
        ship_.game.setFlag("born");
        ship_.game.setCounter("wages", 1000);
        ship_.answerEvents();
    }

    std::set<Prize> play(int deeds) {
        for (int i = 0; i < deeds && !ship_.isDead; ++i) {
            const auto features = ship_.world().features();
            const landbake::Feature feature = features[dice_.below(features.size())];
            if (dice_.count(0, 9) == 0) {
                visitCity();
            } else if (feature.kind() == FeatureKind::Mover) {
                ride(feature);
            } else {
                tackle(feature);
            }
        }
        return ship_.prizes;
    }

private:
    Vec2 near(Vec2 point, double range) {
        return point + Vec2{dice_.between(-range, range), dice_.between(-range, range)};
    }

    /// By a route, where there is one, and else straight at it, or now and then.
    Outcome goTo(Vec2 goal) {
        const auto route = ship_.world().route(scratch_, ship_.game.mask(true), ship_.place.position, goal);
        if (!route) return dice_.count(0, 2) == 0 ? ship_.sailTo(goal) : Outcome::Stopped;
        for (const Vec2 point : std::vector(route->points.begin(), route->points.end())) {
            if (const Outcome outcome = ship_.sailTo(point); outcome != Outcome::Arrived) return outcome;
        }
        return Outcome::Arrived;
    }

    void visitCity() {
        for (const landbake::Harbor harbor : ship_.world().harbors()) {
            if (!harbor.spawn() || goTo(*harbor.spawn()) != Outcome::Arrived) return;
            ship_.prizes.emplace(ship_.place.map, harbor.cityId());
        }
    }

    void tackle(const landbake::Feature& feature) {
        const double range = *ship_.size().radius + feature.rules().reach;
        const Outcome outcome = goTo(near(feature.position(), dice_.scale(1, range + 25)));
        if (outcome == Outcome::Carried || outcome == Outcome::Killed) return;
        const Vec2 here = ship_.place.position;
        const double gap = distanceTo(shapeOf(feature), toGrid(here)) / 1000;
        const std::string id(feature.id());
        if (gap <= range && feature.rules().on == Trigger::Hit)
            ship_.game.hit(here, here - outwardAt(shapeOf(feature), toGrid(here)) * gap);
        if (gap <= range && feature.rules().isHeld != 0)
            ship_.game.putActor("", id, "decoy", here, *ship_.size().radius);
        ship_.game.use();
        if (ship_.answerEvents() != Outcome::Arrived) return;
        for (const landbake::ShopItem item : feature.items()) {
            if (gap <= range && dice_.count(0, 2) > 0) ship_.game.buy(id, item.id());
        }
        if (ship_.answerEvents() != Outcome::Arrived) return;
        if (feature.kind() != FeatureKind::Barrier || ship_.sailTo(feature.position()) != Outcome::Stopped)
            return;
        if (ship_.wait(1) == Outcome::Arrived) ship_.sailTo(near(feature.position(), 3));
    }

    void ride(const landbake::Feature& mover) {
        const std::string id(mover.id());
        if (goTo(near(mover.position(), 8)) != Outcome::Arrived) return;
        for (int i = 0; i < 200 && !ship_.isOn(id); ++i) {
            if (ship_.wait(0.5) != Outcome::Arrived) return;
        }
        const Vec2 onDeck = ship_.place.position - ship_.game.pose(id)->position;
        for (int i = dice_.count(10, 200); i > 0; --i) {
            const Vec2 next =
                mover.poseAt(ship_.timeOf(id) < 0 ? 0 : ship_.timeOf(id) + 0.2).position + onDeck;
            // Nobody jumps off into a hazard.
            if (i == 1 &&
                *ship_.world().segmentBlocked(ship_.game.mask(true), next, next, *ship_.size().radius) &&
                dice_.count(0, 50) > 0)
                ++i;
            if (ship_.rideTo(id, next, 0.2) != Outcome::Arrived) return;
        }
    }

    Ship ship_;
    Dice& dice_;
    landbake::Scratch scratch_;
};

}  // namespace

std::string faultOfWalkthrough(const BakedMaps& baked, double frameSeconds, std::set<Prize>& prizes) {
    const Walkthrough& steps = baked.builds[0].walkthrough;
    std::optional<Ship> ship;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        if (step.kind == Step::Start) ship.emplace(baked, frameSeconds);
        const Outcome outcome = take(ship.value(), baked, step);
        const auto next = std::find_if(steps.begin() + static_cast<std::ptrdiff_t>(i) + 1, steps.end(),
                                       [](const Step& later) { return later.kind != Step::Have; });
        const bool isCarried = step.kind != Step::Have && next != steps.end() && next->kind == Step::Arrive &&
                               step.kind != Step::Arrive;
        if (outcome != (isCarried ? Outcome::Carried : Outcome::Arrived))
            return fmt::format("step {}, {} {}, ended as {} at {}, {}", i, stepNames.at(step.kind), step.id,
                               static_cast<int>(outcome), ship->place.position.x, ship->place.position.z);
        if (step.kind == Step::Start || step.kind >= Step::Arrive) prizes.emplace(step.map, step.id);
    }
    return "";
}

std::set<Prize> playAtRandom(const BakedMaps& baked, unsigned seed) {
    Dice dice(seed);
    std::set<Prize> prizes;
    for (int game = 0; game < 4; ++game) prizes.merge(RandomPlayer(baked, dice).play(120));
    return prizes;
}

}  // namespace baker::test
