#pragma once

#include <landbake/game.hpp>

#include "check/proof/edited_world.hpp"
#include "check/proof/layout.hpp"
#include "check/proof/walkthrough.hpp"

namespace baker {

/// What cut a step short.
struct StepFailure {
    enum Kind {
        Shut,     ///< The barrier was closed.
        Killed,   ///< By the hazard.
        Carried,  ///< Off, by the portal. The game can go on from there.
        Missed,   ///< The mover had left, or went too fast for the ship to cross its deck.
        Failed    ///< The feature was not set off, or did not sell.
    };
    Kind kind = Failed;
    std::size_t node = noNode;
};

/// One game, played through `Game` itself, and the steps that were taken in it. A barrier must be open both
/// before and after each frame's time has passed, so a race that is won here does not hang on the length of
/// its frames.
class Helm {
public:
    /// `worlds` has, for each map, the one that `Game` plays in.
    Helm(const Network& network, std::span<const EditedWorld> worlds);

    /// Plays a step on the ship's map, and adds it to `steps()`.
    std::optional<StepFailure> take(Step step);
    /// Counts a goal as had, where no event tells of it.
    void note(std::size_t goal);
    /// Takes back all but the first steps, by playing those again.
    void keepFirst(std::size_t count);

    const Walkthrough& steps() const { return steps_; }
    const landbake::Game& game() const { return game_; }
    std::size_t part() const { return part_; }
    Point position() const { return at_; }
    /// The spawn that the ship was last put at.
    std::size_t spawn() const { return spawn_; }
    double now() const { return now_; }
    /// How many frames it has played, ever, and features that it has set up.
    std::size_t work() const { return work_; }

    /// Whether the player has had all that a goal offers.
    bool has(std::size_t goal) const { return has_[goal]; }
    /// Infinite for a mover that has not.
    double startOf(std::size_t mover) const;
    bool isOnForGood(std::string_view signal) const { return lastingSignals_.contains(signal); }
    bool hasFlag(std::string_view flag) const { return flag.empty() || game_.hasFlag(flag); }
    /// How a barrier or a hazard stands now.
    Passage passageOf(std::size_t node) const;
    /// How it stands once the timers have run out, or else while it, or its signal, is set off.
    Passage settledPassageOf(std::size_t node, bool isSetOff = false, bool signalIsOn = false) const;

private:
    void begin();
    std::optional<StepFailure> play(const Step& step);
    std::optional<StepFailure> travel(Point to, double seconds, bool isAboard);
    std::optional<StepFailure> board(const Step& step);
    std::optional<StepFailure> buy(const Step& step);
    std::optional<StepFailure> barrierOn(Point to, bool isAboard) const;
    std::optional<StepFailure> readEvents(bool isLeft = false);
    void read(const landbake::Event& event, std::size_t node, bool isLeft);
    void arriveAt(std::size_t spawn);
    double radius() const { return network_.playerOn(part_).radius.value(); }

    const Network& network_;
    std::span<const EditedWorld> worlds_;
    landbake::Game game_;
    Walkthrough steps_;
    std::vector<bool> has_;
    std::vector<std::size_t> noted_;  ///< The goals of the steps that tell of one, in order.
    landbake::Names lastingSignals_;
    landbake::ByName<double> firstOn_;  ///< For each signal that has been on.
    std::size_t part_ = 0, spawn_ = 0, work_ = 0;
    Point at_;
    double now_ = 0;
};

}  // namespace baker
