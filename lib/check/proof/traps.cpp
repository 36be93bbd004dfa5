#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

constexpr Fact noFact = UINT32_MAX;

/// A fact that does not hold, and a key that may bring it about.
struct Want {
    Fact missing = 0, key = 0;
};

/// What a player can do from some room on, and the keys that would take it farther.
struct Reach {
    explicit Reach(const Progress& progress) : known(progress.logic) {
        for (const Fact fact : progress.given) known.add(fact);
        known.derive();
    }

    Knowledge known;
    std::vector<Want> wants;
    std::size_t scanned = 0;  ///< How many of the facts have been searched for wants.
};

class TrapFinder {
public:
    TrapFinder(Network& network, const Progress& progress, const Knowledge& known)
        : network_(network),
          progress_(progress),
          known_(known),
          beyond_(progress),
          trial_(progress),
          givenCount_(trial_.known.facts().size()),
          leadsHome_(progress.logic.factCount()) {
        findWaysHome();
    }

    std::set<std::size_t> report() {
        std::set<std::size_t> traps;
        for (const OneWayCrossing& crossing : lastFirst()) {
            if (traps.contains(crossing.node) || leadsHome_[crossing.beyond]) continue;
            const std::optional<std::string> lack = lackAfter(crossing);
            if (isSpent()) {
                giveUp(crossing.node);
                break;
            }
            if (!lack) continue;
            warn(crossing.node, *lack);
            traps.insert(crossing.node);
        }
        return traps;
    }

private:
    bool isSpent() const { return beyond_.known.steps() + trial_.known.steps() > limit::trapSteps; }

    Fact takenBy(const OneWayCrossing& crossing) const {
        return isFence(network_[crossing.node]) ? crossing.again
                                                : Progress::of(crossing.node, Progress::Done);
    }

    /// The crossings that can be taken, latest first, so that most of what lies beyond each is known already.
    std::vector<OneWayCrossing> lastFirst() const {
        std::vector<OneWayCrossing> crossings;
        std::ranges::copy_if(progress_.crossings, std::back_inserter(crossings),
                             [&](const OneWayCrossing& crossing) {
                                 return known_.has(takenBy(crossing)) && known_.has(crossing.beyond);
                             });
        std::ranges::stable_sort(crossings, std::greater(), [&](const OneWayCrossing& crossing) {
            return known_.placeOf(crossing.beyond);
        });
        return crossings;
    }

    void findWaysHome() {
        leadsHome_[progress_.start] = true;
        for (std::vector<Fact> pending{progress_.start}; !pending.empty();) {
            const Fact fact = pending.back();
            pending.pop_back();
            progress_.logic.forEachCause(fact, [&](const Rule& rule) {
                if (leadsHome_[rule.where] || !trial_.known.hasAll(rule.needs)) return;
                leadsHome_[rule.where] = true;
                pending.push_back(rule.where);
            });
        }
    }

    void beginTrial(Fact room) {
        trial_.known.keepFirst(givenCount_);
        trial_.wants.clear();
        trial_.scanned = givenCount_;
        trial_.known.add(room);
    }

    Knowledge::Test isBack(const OneWayCrossing& crossing) const {
        return [this, again = crossing.again](Fact fact) { return fact == again || leadsHome_[fact]; };
    }

    /// Unless the player gets back with empty hands, leaves all that it can do in `beyond_`.
    bool getsBackUnaided(const OneWayCrossing& crossing) {
        beginTrial(crossing.beyond);
        Fact found = noFact;
        const Knowledge::Test ends = isBack(crossing);
        if (!trial_.known.derive({}, [&](Fact fact) { return ends(found = fact) || fact == beyondRoom_; })) {
            std::swap(beyond_, trial_);
        } else if (ends(found)) {
            return true;
        } else {
            beyond_.known.add(crossing.beyond);
            beyond_.known.derive();
        }
        beyondRoom_ = crossing.beyond;
        leadsHome_[crossing.beyond] = beyond_.known.has(progress_.start);
        return beyond_.known.has(crossing.again) || leadsHome_[crossing.beyond];
    }

    /// Whether no player can take the crossing without this fact.
    bool isCertain(Fact key, const OneWayCrossing& crossing) {
        beginTrial(progress_.start);
        progress_.begin(trial_.known);
        return !trial_.known.derive([&](Fact fact) { return fact != key; },
                                    [&](Fact fact) { return fact == takenBy(crossing); });
    }

    /// Follows a need back through the rules that hold anywhere, which form no circle.
    void addWants(Fact missing, Fact need) {
        if (beyond_.known.has(need) || !known_.has(need)) return;
        if (progress_.keys.contains(need)) return beyond_.wants.push_back({missing, need});
        progress_.logic.forEachCause(need, [&](const Rule& rule) {
            for (std::size_t i = 0; rule.where == progress_.always && i < rule.needs.size(); ++i)
                addWants(missing, rule.needs[i]);
        });
    }

    /// The keys that would take the player farther, and that some players have.
    std::set<Fact> wantedKeys() {
        const Knowledge& here = beyond_.known;
        for (; beyond_.scanned < here.facts().size(); ++beyond_.scanned) {
            const Fact fact = here.facts()[beyond_.scanned];
            progress_.logic.forEachUse(fact, [&](const Rule& rule) {
                if (rule.where != fact || here.has(rule.head)) return;
                for (const Fact need : rule.needs) addWants(rule.head, need);
            });
        }
        std::set<Fact> keys;
        for (const auto& [missing, key] : beyond_.wants) {
            if (!here.has(missing) && !here.has(key)) keys.insert(key);
        }
        return keys;
    }

    /// Adds each wanted key that passes the test, until one takes the player back, and gives that one.
    Fact keyToGetBack(const OneWayCrossing& crossing, const Knowledge::Test& counts) {
        std::set<Fact> tried;
        for (std::size_t before = SIZE_MAX; std::exchange(before, tried.size()) != tried.size();) {
            for (const Fact key : wantedKeys()) {
                if (!tried.insert(key).second || isSpent() || !counts(key)) continue;
                beyond_.known.add(key);
                if (beyond_.known.derive({}, isBack(crossing))) return key;
            }
        }
        return noFact;
    }

    /// Nothing where every player gets back. Otherwise what a luckier one would have done first, if anything.
    std::optional<std::string> lackAfter(const OneWayCrossing& crossing) {
        if (getsBackUnaided(crossing)) return std::nullopt;
        if (wantedKeys().empty()) return "";
        const std::size_t facts = beyond_.scanned;
        const std::size_t wants = beyond_.wants.size();
        std::optional<std::string> lack;
        if (keyToGetBack(crossing, [&](Fact key) { return isCertain(key, crossing); }) == noFact) {
            const Fact key = keyToGetBack(crossing, [](Fact /*key*/) { return true; });
            lack = key == noFact ? "" : progress_.keys.at(key);
        }
        beyond_.known.keepFirst(beyond_.scanned = facts);
        beyond_.wants.resize(wants);
        return lack;
    }

    void warn(std::size_t node, const std::string& lack) {
        const Feature feature = network_[node];
        network_.report(
            node, {code::trap,
                   {network_.pointerTo(node)},
                   fmt::format("a player who {} {}{} has no way back",
                               feature.kind() == FeatureKind::Mover ? "rides" : "passes", feature.id(),
                               lack.empty() ? "" : " before " + lack),
                   fmt::format(R"({}; if it is meant to be a point of no return, allow "trap")",
                               lack.empty() ? "add a way back" : "make that come first, or add a way back")});
    }

    void giveUp(std::size_t node) {
        network_.report(node, {code::noProof,
                               {network_.pointerTo(node)},
                               fmt::format("the search for traps stopped at {}, at its limit of {} steps",
                                           network_[node].id(), grouped(limit::trapSteps)),
                               "check fewer maps as one world"});
    }

    Network& network_;
    const Progress& progress_;
    const Knowledge& known_;
    Reach beyond_;  ///< All that follows from `beyondRoom_`, with empty hands.
    Fact beyondRoom_ = noFact;
    Reach trial_;
    std::size_t givenCount_;
    std::vector<bool> leadsHome_;  ///< For each fact: the start follows from it, with empty hands.
};

}  // namespace

std::set<std::size_t> reportTraps(Network& network, const Progress& progress, const Knowledge& known) {
    return TrapFinder(network, progress, known).report();
}

}  // namespace baker
