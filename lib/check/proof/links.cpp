#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include "base/spelling.hpp"

namespace baker {
namespace {

/// Each guess is held against every name, so only this many faults get one.
constexpr std::size_t mostGuesses = 100;

class LinkChecker {
public:
    explicit LinkChecker(Network& network) : network_(network) {}

    bool checkPortal(std::size_t node, bool isWhole) {
        const Feature portal = network_[node];
        if (network_.targetOf(node)) return true;
        const std::optional<std::size_t> part = network_.targetPartOf(node);
        if (part) {
            const auto spawns = [&] {
                std::vector<std::string> ids;
                for (const Feature other : network_.parts[*part].features()) {
                    if (other.kind() == FeatureKind::Spawn) ids.emplace_back(other.id());
                }
                return ids;
            };
            report(node,
                   {code::brokenLink,
                    {network_.pointerTo(node, "to")},
                    fmt::format("{} leads to \"{}\", but {} has no spawn with that id", portal.id(),
                                portal.to(), portal.map().empty() ? "this map" : network_.parts[*part].name),
                    R"(add that spawn, or give the "map" that has it)"},
                   portal.to(), spawns);
        } else if (isWhole) {
            const auto maps = [&] {
                std::vector<std::string> names(network_.parts.size());
                std::ranges::transform(network_.parts, names.begin(), &WorldPart::name);
                return names;
            };
            report(node,
                   {code::brokenLink,
                    {network_.pointerTo(node, "map")},
                    fmt::format("{} leads to the map \"{}\", which is not one of this world's", portal.id(),
                                portal.map()),
                    "name its file with the others; a map goes by the name of its file"},
                   portal.map(), maps);
        }
        return false;
    }

    void checkSignal(std::size_t node) {
        const Feature feature = network_[node];
        const auto& others = sendsSignal(feature) ? network_.listeners : network_.senders;
        if (feature.signal().empty() || others.contains(feature.signal())) return;
        report(
            node,
            {sendsSignal(feature) ? code::unheardSignal : code::unsentSignal,
             {network_.pointerTo(node, "signal")},
             fmt::format("{} {} \"{}\", which {}", feature.id(), sendsSignal(feature) ? "sends" : "waits for",
                         feature.signal(), sendsSignal(feature) ? "nothing hears" : "no switch sends"),
             sendsSignal(feature)
                 ? R"(give it to what the switch should drive; if the game itself listens, allow "unheard-signal")"
                 : "add a switch that sends it"},
            feature.signal(), [&] { return namesIn(others); }, isSignalMisspelt(feature));
    }

    /// For a feature, or for one of its items, whose members start with `prefix`.
    template <class Needer>
    void checkFlag(std::size_t node, Needer needer, const std::string& prefix = "") {
        const std::string_view flag = needer.needs();
        if (flag.empty() || network_.granters.contains(flag) || network_.gameFlags.contains(flag)) return;
        const auto flags = [&] { return namesIn(network_.granters, network_.gameFlags); };
        report(node,
               {code::ungrantedFlag,
                {network_.pointerTo(node, prefix + "needs")},
                fmt::format("{} needs the flag \"{}\", which nothing grants", needer.id(), flag),

                "let a pickup or an item grant it; if the game does, list it in settings.gameFlags"},
               flag, flags);
    }

    void checkCurrency(std::size_t node, ShopItem item, const std::string& prefix) {
        if (item.price() == 0 || network_.payers.contains(item.currency()) ||
            network_.gameCounters.contains(item.currency()))
            return;
        const auto counters = [&] { return namesIn(network_.payers, network_.gameCounters); };
        report(node,
               {code::unknownCurrency,
                {network_.pointerTo(node, prefix + "currency")},
                fmt::format("{} is paid for in \"{}\", which nothing gives", item.id(), item.currency()),

                "let a pickup or an item give it; if the game does, list it in settings.gameCounters"},
               item.currency(), counters);
    }

private:
    static std::vector<std::string> namesIn(const NameMap<std::vector<std::size_t>>& names,
                                            const std::set<std::string, NameOrder>& ofGame = {}) {
        std::vector<std::string> keys;
        for (const auto& entry : names) keys.emplace_back(entry.first);
        keys.insert(keys.end(), ofGame.begin(), ofGame.end());
        return keys;
    }

    /// Where a switch and what it drives spell a signal in two ways, only one side is fixed: the one with
    /// fewer features, or else the one that waits.
    bool isSignalMisspelt(Feature feature) const {
        const bool sends = sendsSignal(feature);
        const auto& own = sends ? network_.senders : network_.listeners;
        const auto& others = sends ? network_.listeners : network_.senders;
        const std::optional<std::string> meant =
            guesses_ < mostGuesses ? surelyMeant(feature.signal(), namesIn(others)) : std::nullopt;
        if (!meant) return false;
        if (own.contains(*meant)) return true;
        return own.at(feature.signal()).size() + (sends ? 1 : 0) <= others.at(*meant).size();
    }

    /// Where the name is near a known one, that takes the place of the hint.
    template <class Known>
    void report(std::size_t node, Diagnostic fault, std::string_view name, const Known& known,
                bool mayFix = true) {
        const std::vector<std::string> names =
            guesses_++ < mostGuesses ? known() : std::vector<std::string>();
        if (likelyMeant(name, names)) fault.hint = suggestion(name, names);
        if (mayFix) fault.fix = respelling(fault.place, name, names);
        network_.report(node, std::move(fault));
    }

    Network& network_;
    std::size_t guesses_ = 0;
};

}  // namespace

bool checkPortals(Network& network, bool isWhole) {
    LinkChecker checker(network);
    bool areSound = true;
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        if (network[node].kind() == FeatureKind::Portal) areSound &= checker.checkPortal(node, isWhole);
    }
    return areSound;
}

bool checkStart(Network& network) {
    const std::vector<std::size_t>& starts = network.starts;
    for (std::size_t i = 1; i < starts.size(); ++i)
        network.report(starts[i], {code::badStart,
                                   {network.pointerTo(starts[i], "start")},
                                   fmt::format("{} is the start, and so is {}", network[starts[i]].id(),
                                               network.nameOf(starts[0], starts[i])),
                                   R"(remove "start" from one of the two)"});
    return starts.size() == 1;
}

void checkSources(Network& network) {
    LinkChecker checker(network);
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        checker.checkSignal(node);
        checker.checkFlag(node, network[node]);
        const landbake::ListOf<ShopItem> items = network[node].items();
        for (std::size_t i = 0; i < items.size(); ++i) {
            checker.checkFlag(node, items[i], itemPrefix(i));
            checker.checkCurrency(node, items[i], itemPrefix(i));
        }
    }
}

}  // namespace baker
