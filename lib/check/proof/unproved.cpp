#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// Each costs a pass over the whole world. The rest get warnings of their own.
constexpr std::size_t mostGrouped = 100;

struct UnprovedReason {
    std::string words;
    std::string hint = R"(make the way there easier; if you have played it, allow "unproved")";
};

class UnprovedReporter {
public:
    UnprovedReporter(Network& network, const Layout& layout, const Progress& progress, const Knowledge& known,
                     const Playthrough& played)
        : network_(network), layout_(layout), progress_(progress), known_(known), played_(played) {}

    void report() {
        std::vector<std::size_t> missed;
        for (std::size_t goal = 0; goal < network_.goalCount(); ++goal) {
            if (played_.isMissed[goal]) missed.push_back(goal);
        }
        std::ranges::stable_sort(missed, {},
                                 [&](std::size_t goal) { return known_.placeOf(progress_.goals[goal]); });
        std::vector<bool> isListed(network_.goalCount());
        for (std::size_t i = 0, groups = 0; i < missed.size(); ++i) {
            if (isListed[missed[i]]) continue;
            std::vector<std::string> names;
            for (const std::size_t other : groups++ < mostGrouped
                                               ? behind(missed[i], std::span(missed).subspan(i + 1))
                                               : std::vector<std::size_t>()) {
                if (!isListed[other]) names.push_back(network_.nameOf(other, missed[i]));
                isListed[other] = true;
            }
            warn(missed[i], names);
        }
    }

private:
    std::vector<std::size_t> behind(std::size_t goal, std::span<const std::size_t> others) const {
        Knowledge without(progress_.logic);
        progress_.begin(without);
        without.derive([&](Fact fact) { return fact != progress_.goals[goal]; });
        std::vector<std::size_t> goals;
        std::ranges::copy_if(others, std::back_inserter(goals),
                             [&](std::size_t other) { return !without.has(progress_.goals[other]); });
        return goals;
    }

    /// The nearest feature, on the way by which a fact first came to hold, at which the player needed luck.
    std::size_t gambleBefore(Fact fact) const {
        std::vector<Fact> pending{fact};
        std::set<Fact> seen;
        for (std::size_t i = 0; i < pending.size(); ++i) {
            const std::size_t node = progress_.nodeOf[pending[i]];
            if (node != noNode && pending[i] == Progress::of(node, Progress::Lucky)) return node;
            const Rule* first = nullptr;
            const auto isEarlier = [&](Fact premise) {
                return known_.placeOf(premise) < known_.placeOf(pending[i]);
            };
            progress_.logic.forEachCause(pending[i], [&](const Rule& rule) {
                if (first == nullptr && isEarlier(rule.where) && std::ranges::all_of(rule.needs, isEarlier))
                    first = &rule;
            });
            if (first == nullptr) continue;
            std::ranges::copy_if(first->needs, std::back_inserter(pending),
                                 [&](Fact need) { return seen.insert(need).second; });
            if (seen.insert(first->where).second) pending.push_back(first->where);
        }
        return noNode;
    }

    UnprovedReason lateAt(std::size_t node, std::size_t goal) const {
        const std::string name = network_.nameOf(node, goal);
        const std::map<std::size_t, Dash>& dashes = layout_.dashes[node];
        const char* hint =
            R"(give it more time, or shorten the way; settings.player.speed gives the ship's speed)";
        if (dashes.empty()) return {name + " is shut when the ship comes to it", hint};
        const auto& [sender, dash] =
            *std::ranges::min_element(dashes, {}, [](const auto& each) { return each.second.metres; });
        const std::string from = network_.nameOf(sender, goal);
        if (network_[sender].rules().isHeld != 0)
            return {
                fmt::format("only the player can hold {}, and the ship must leave it to get past {}", from,
                            name),
                R"(name a kind of actor that can be left on it in its "actors", or use "returns" in place of "held")"};
        const std::string way =
            dash.verdict != Dash::Late ? "which is too little to get past " + name
            : dash.metres < HUGE_VAL
                ? fmt::format("but the way to {} is {}", name, metres(std::round(dash.metres)))
                : fmt::format("but the way to {} is far longer", name);
        return {fmt::format("{} goes off after {:g} s, in which the ship sails {}, {}", from,
                            network_[sender].rules().returns, metres(dashLengthOf(network_, sender)), way),
                hint};
    }

    UnprovedReason reasonFor(std::size_t goal) const {
        const auto met = played_.lastFailures.find(goal);
        const StepFailure failure = met == played_.lastFailures.end() ? StepFailure{} : met->second;
        const std::size_t node = failure.node != noNode ? failure.node : gambleBefore(progress_.goals[goal]);
        if (node == noNode) return {"no order of play was found that leads there"};
        const std::string name = network_.nameOf(node, goal);
        const Feature feature = network_[node];
        if (failure.node != noNode && failure.kind == StepFailure::Failed)
            return {name + " is not set off from where the ship can lie"};
        if (feature.kind() == FeatureKind::Mover)
            return {"the ship cannot get aboard " + name + ", or off it, in time"};
        if (feature.kind() == FeatureKind::Portal && (failure.kind == StepFailure::Carried || node != goal))
            return {name + " lies in the way, and takes the ship away",
                    "move the portal, or leave room to sail past it"};
        if (isDeadly(feature) && layout_.dashes[node].empty()) return {name + " kills the ship on the way"};
        return lateAt(node, goal);
    }

    void warn(std::size_t goal, const std::vector<std::string>& behind) {
        UnprovedReason reason = reasonFor(goal);
        const char* deed = network_.isCity(goal) || !isFence(network_[goal]) ? "reach" : "pass";
        network_.report(
            goal, {code::unproved,
                   {network_.pointerTo(goal)},
                   fmt::format("no way was found to {} {}: {}{}", deed, network_.idOf(goal), reason.words,
                               behind.empty() ? "" : "; that cuts off " + listed(behind, 5)),
                   std::move(reason.hint)});
    }

    Network& network_;
    const Layout& layout_;
    const Progress& progress_;
    const Knowledge& known_;
    const Playthrough& played_;
};

}  // namespace

void reportUnproved(Network& network, const Layout& layout, const Progress& progress, const Knowledge& known,
                    const Playthrough& played) {
    if (!played.isCutShort) return UnprovedReporter(network, layout, progress, known, played).report();
    network.report(
        network.starts[0],
        {code::noProof,
         {network.pointerTo(network.starts[0], "start")},
         fmt::format("the walkthrough stopped at its limit of {} steps, with {} still to reach",
                     grouped(limit::walkthroughWork),
                     counted(static_cast<std::size_t>(std::ranges::count(played.isMissed, true)), "goal")),
         "check fewer maps as one world"});
}

}  // namespace baker
