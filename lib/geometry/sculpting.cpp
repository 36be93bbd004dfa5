#include "geometry/sculpting.hpp"

#include <landbake/answers.hpp>

#include "geometry/rings.hpp"

namespace baker {
namespace {

using Moves = std::vector<PliantShore::Move>;

/// Onto a parabola that leaves each edge of a corner up to `most` metres from it, and by its middle.
Moves movesToRound(const PliantShore& shore, const PliantShore::Loop& loop, std::ptrdiff_t corner,
                   double most) {
    const auto homeOf = [&](std::ptrdiff_t place) { return toMetres(shore.beads()[loop.at(place)].home); };
    const auto armOf = [&](std::ptrdiff_t step) {
        std::ptrdiff_t end = corner + step;
        while (!shore.beads()[loop.at(end)].isCorner) end += step;
        return homeOf(end) - homeOf(corner);
    };
    const std::array arms = {armOf(-1), armOf(1)};
    const double shorter = std::min(length(arms[0]), length(arms[1]));
    const auto cutOf = [&](Vec2 arm) { return std::min({length(arm) / 2, 1.5 * shorter, most}); };
    const Vec2 start = unit(arms[0]) * cutOf(arms[0]);
    const Vec2 end = unit(arms[1]) * cutOf(arms[1]);

    Moves moves;
    for (const std::ptrdiff_t step : {-1, 1}) {
        const double cut = length(step < 0 ? start : end);
        for (std::ptrdiff_t place = corner + std::min<std::ptrdiff_t>(step, 0);; place += step) {
            const double share = length(homeOf(place) - homeOf(corner)) / cut;
            if (share >= 0.99) break;
            const double t = 0.5 + 0.5 * static_cast<double>(step) * share;
            const Vec2 target = homeOf(corner) + start * ((1 - t) * (1 - t)) + end * (t * t);
            moves.push_back({loop.at(place), target - shore.placeOf(loop.at(place))});
        }
    }
    return moves;
}

class Sculptor {
public:
    Sculptor(PliantShore& shore, const Polygon& sketch, const Roughness& roughness)
        : shore_(shore), amount_(std::clamp(roughness.amount, 0.0, 1.0)), random_{roughness.seed} {
        for (std::size_t ring = 0; ring < sketch.size(); ++ring) {
            seaSides_.push_back(isCounterClockwise(sketch[ring]) == (ring == 0) ? -1 : 1);
            addRuggedness(shore.loops()[ring]);
        }
    }

    /// Goes once round each ring, with strokes of about this radius. `breadth` is 1 for the broadest.
    void work(double radius, double breadth) {
        for (std::size_t ring = 0; ring < seaSides_.size(); ++ring) {
            const PliantShore::Loop& loop = shore_.loops()[ring];
            double toNext = 1.2 * radius * random_.share();
            for (std::ptrdiff_t place = 0; place < static_cast<std::ptrdiff_t>(loop.count); ++place) {
                toNext -= length(shore_.placeOf(loop.at(place + 1)) - shore_.placeOf(loop.at(place)));
                if (toNext > 0) continue;
                const double own = radius * between(0.75, 1.3);
                strokeAt(ring, place, own, breadth);
                toNext = own * between(0.6, 1.3);
            }
        }
    }

private:
    double between(double least, double most) { return std::lerp(least, most, random_.share()); }

    /// Some stretches of a coast are broken, and others are long and smooth.
    void addRuggedness(const PliantShore::Loop& loop) {
        std::array<double, 7> knots{};
        for (double& knot : knots) knot = std::clamp(between(0.1, 1.6), 0.3, 1.2);
        for (std::size_t i = 0; i < loop.count; ++i) {
            const double along = static_cast<double>(i * knots.size()) / static_cast<double>(loop.count);
            const auto knot = static_cast<std::size_t>(along);
            ruggedness_.push_back(std::lerp(knots.at(knot), after(knots, knot), along - std::floor(along)));
        }
    }

    /// Straight out to sea, from the shore as it runs for `span` metres to either side.
    Vec2 seawardAt(std::size_t ring, std::ptrdiff_t place, double span) const {
        const PliantShore::Loop& loop = shore_.loops()[ring];
        const auto chordOver = [&](std::ptrdiff_t beads) {
            return shore_.placeOf(loop.at(place + beads)) - shore_.placeOf(loop.at(place - beads));
        };
        std::ptrdiff_t beads = 1;
        while (6 * beads < static_cast<std::ptrdiff_t>(loop.count) && length(chordOver(beads)) < 2 * span)
            ++beads;
        return leftOf(unit(chordOver(beads))) * seaSides_[ring];
    }

    /// Broad strokes shape the whole island, and go most by the amount. The finest are slight, or they would
    /// make thorns.
    double strengthAt(std::size_t bead, double breadth) const {
        return std::lerp(std::sqrt(amount_), amount_, breadth) *
               std::lerp(ruggedness_[bead], 0.7, breadth * breadth) *
               std::lerp(0.55, 1.15, std::min(3 * breadth, 1.0));
    }

    void strokeAt(std::size_t ring, std::ptrdiff_t place, double radius, double breadth) {
        const std::size_t bead = shore_.loops()[ring].at(place);
        const Vec2 seaward = seawardAt(ring, place, radius / 2);
        const double depth = strengthAt(bead, breadth) * between(0.4, 1);
        if (random_.share() < 0.4) {
            // To swell the water makes a round bay, and to swell the land a knob.
            const double aside = random_.share() < 0.7 ? 0.25 : -0.25;
            return brush(shore_.placeOf(bead) + seaward * (aside * radius), radius,
                         [&](Vec2 from) { return from * (1.3 * depth); });
        }
        const double outward = random_.share() < 0.6 ? 0.5 : -0.5;
        const Vec2 push = unit(seaward + leftOf(seaward) * between(-0.7, 0.7)) * (outward * depth * radius);
        // Some of middling breadth go on, into a peninsula or an inlet.
        const int dabs = random_.share() < 1.6 * std::sqrt(amount_) * breadth * (1 - breadth) ? 3 : 1;
        for (int dab = 0; dab < dabs; ++dab)
            brush(shore_.placeOf(bead), radius, [&](Vec2 /*from*/) { return push; });
    }

    /// Moves the beads within the radius by `pull`, of their way from the centre, and the less the farther
    /// out.
    template <class Pull>
    void brush(Vec2 centre, double radius, const Pull& pull) {
        Moves moves;
        for (std::size_t i = 0; i < shore_.beads().size(); ++i) {
            const Vec2 from = shore_.placeOf(i) - centre;
            const double out = dot(from, from) / (radius * radius);
            // Flat in its middle, so that headlands are blunt.
            const double within = 1 - out * std::sqrt(out);
            if (within <= 0) continue;
            // Or a broad stroke would use up the leash, and leave nothing for the fine ones.
            const PliantShore::Bead& bead = shore_.beads()[i];
            const double spare = bead.leash - 0.8 * length(offset(bead.home, bead.at));
            moves.push_back({i, pull(from) * (within * within * std::min(spare / (0.6 * radius), 1.0))});
        }
        shore_.move(moves, 0.5);
    }

    PliantShore& shore_;
    double amount_;
    landbake::Random random_;
    std::vector<double> seaSides_;    ///< For each ring, 1 where the water is on its left, and otherwise -1.
    std::vector<double> ruggedness_;  ///< For each bead.
};

}  // namespace

void roundCorners(PliantShore& shore, double size) {
    const auto wouldShow = [&](const PliantShore::Move& move) { return length(move.by) > size / 1000; };
    // A corner that a lagoon is in the way of has room once the lagoon's is round.
    for (int pass = 0; pass < 2; ++pass) {
        for (const PliantShore::Loop& loop : shore.loops()) {
            for (std::ptrdiff_t place = 0; place < static_cast<std::ptrdiff_t>(loop.count); ++place) {
                if (!shore.beads()[loop.at(place)].isCorner) continue;
                const Moves moves = movesToRound(shore, loop, place, 0.38 * size);
                if (std::ranges::any_of(moves, wouldShow)) shore.move(moves, 0.7, true);
            }
        }
    }
    shore.settle();
}

void carveCoast(PliantShore& shore, const Polygon& sketch, const Roughness& roughness, Interval radii) {
    Sculptor sculptor(shore, sketch, roughness);
    double breadth = 1;
    while (breadth * radii.most > radii.least) {
        sculptor.work(breadth * radii.most, breadth);
        breadth *= 0.62;
    }
}

}  // namespace baker
