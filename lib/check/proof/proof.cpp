#include "check/proof/proof.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "check/proof/checks.hpp"

namespace baker {
namespace {

constexpr std::string_view progressChecks = "what the player can reach, and traps";

/// Each check leaves a note where it cannot run, unless there is nothing for it to look at.
class Prover {
public:
    Prover(std::vector<WorldPart> parts, bool isWhole) : network_(std::move(parts)), isWhole_(isWhole) {
        proof_.maps.resize(network_.parts.size());
        surveys_.resize(network_.parts.size());
    }

    Proof prove() && {
        for (std::size_t part = 0; part < network_.parts.size(); ++part) checkAlone(part);
        if (const std::string obstacle = checkLinks(); !obstacle.empty() && !network_.nodes.empty())
            skip(0, progressChecks, obstacle);
        for (std::size_t part = 0; part < network_.parts.size(); ++part)
            proof_.maps[part].diagnostics = std::move(network_.found[part]);
        return std::move(proof_);
    }

private:
    void skip(std::size_t part, std::string_view checks, std::string_view reason) {
        proof_.maps[part].unchecked.push_back(fmt::format("{}, because {}", checks, reason));
    }

    /// Empty where the map has water to sail.
    std::string lackOfWater(std::size_t part) const {
        const WorldPart& map = network_.parts[part];
        if (!map.inputs.hasAllIslands) return "an island of " + map.name + " has an error";
        if (!map.inputs.player.radius) return map.name + " has no ship size";
        return map.inputs.playerWater != nullptr ? "" : map.name + " is past a limit";
    }

    void checkAlone(std::size_t part) {
        const WorldPart& map = network_.parts[part];
        if (map.world == nullptr) return;
        if (map.world->settings().clearances().empty() && map.world->harbors().size() > 1)
            skip(part, "whether ships can sail between harbours", "settings.routes.clearances lists no ship");
        const landbake::ListOf<Feature> features = map.features();
        if (features.empty()) return;
        append(network_.found[part], checkPlaces(map));
        std::string obstacle = lackOfWater(part);
        if (obstacle.empty() && !map.inputs.hasAllFeatures) obstacle = "a feature has an error";
        if (obstacle.empty()) {
            surveys_[part] = std::make_unique<MapSurvey>(map);
            append(network_.found[part], checkGaps(*surveys_[part]));
        } else if (std::any_of(features.begin(), features.end(), isSolidBarrier)) {
            skip(part, "gaps beside barriers", obstacle);
        }
    }

    /// Why a map that is checked alone looks like one part of a world. Empty where it does not.
    std::string signOfPart() const {
        for (std::size_t node = 0; node < network_.nodes.size() && !isWhole_; ++node) {
            const Feature feature = network_[node];
            if (!network_.targetPartOf(node))
                return fmt::format("{} leads to the map \"{}\"; check them together, with --world",
                                   feature.id(), feature.map());
            if (feature.kind() == FeatureKind::Spawn && network_.starts.empty())
                return R"(no spawn is the start; give one "start": true, or check it with the rest of its world, with --world)";
        }
        return "";
    }

    /// Goes on to progress where it can, and else says why not.
    std::string checkLinks() {
        // What is missing would be blamed on what is not.
        for (const WorldPart& part : network_.parts) {
            if (part.inputs.hasAllFeatures) continue;
            std::string reason = part.name + " has an error";
            if (!network_.nodes.empty()) skip(0, "portals, signals, flags and currencies", reason);
            return reason;
        }
        const bool portalsAreSound = checkPortals(network_, isWhole_);
        const bool hasStart = checkStart(network_);
        if (isWhole_ && network_.starts.empty() && !network_.nodes.empty())
            network_.report(0, {code::badStart,
                                {"/features", true},
                                "no spawn of this world is the start",
                                R"(add "start": true to the spawn where a new game begins)"});
        if (const std::string sign = signOfPart(); !sign.empty()) {
            skip(0, "signals, flags, currencies and progress", sign);
            return "";
        }
        checkSources(network_);
        if (!hasStart)
            return network_.starts.empty() ? "no spawn is the start" : "there is more than one start";
        return portalsAreSound ? checkProgress() : "a portal leads nowhere";
    }

    void warnOfNoShip(const std::string& reason) {
        const std::size_t start = network_.starts[0];
        network_.report(start, {code::noProof,
                                {network_.pointerTo(start, "start")},
                                fmt::format("nothing checks where a player can go from {}, because {}",
                                            network_[start].id(), reason),
                                "give the radius of the player's ship in settings.player.radius"});
    }

    std::string checkProgress() {
        for (std::size_t part = 0; part < network_.parts.size(); ++part) {
            if (surveys_[part] || network_.parts[part].features().empty()) continue;
            std::string obstacle = lackOfWater(part);
            if (!network_.playerOn(part).radius) warnOfNoShip(obstacle);
            return obstacle;
        }
        Layout layout(network_, surveys_);
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) {
            const std::size_t spawn = network_[node].kind() == FeatureKind::Portal
                                          ? network_.targetOf(node).value()
                                          : network_.starts[0];
            if (!layout.berths[spawn]) return "the ship cannot sail from " + network_.nameOf(spawn, 0);
        }
        const Progress progress = progressOf(network_, layout);
        Knowledge known(progress.logic);
        std::vector<Opening> openings = openUp(network_, layout, progress, known);
        for (std::size_t part = 0; part < openings.size(); ++part) {
            proof_.maps[part].opening = std::move(openings[part]);
            noteCitiesLeftOut(part);
        }
        reportUnreachable(network_, progress, known);
        if (!reportSmallHarbors(network_))
            skip(0, "the harbours for small ships", "the water for such a ship is past a limit");
        const std::set<std::size_t> traps = reportTraps(network_, progress, known);
        const Spending spending = planSpending(network_, progress, known);
        if (const std::string obstacle = obstacleToPlay(); !obstacle.empty()) {
            skip(network_.partOf(network_.starts[0]), "timing and the order of play", obstacle);
            return "";
        }
        Playthrough played = playThrough(network_, layout, spending, traps);
        reportUnproved(network_, layout, progress, known, played);
        proof_.walkthrough = std::move(played.steps);
        return "";
    }

    void noteCitiesLeftOut(std::size_t part) {
        const WorldPart& map = network_.parts[part];
        if (!map.features().empty() || map.world->harbors().empty()) return;
        std::vector<std::string> cities;
        for (const landbake::Harbor harbor : map.world->harbors()) cities.emplace_back(harbor.cityId());
        skip(part, "whether the player can sail to " + listed(cities, 3), map.name + " has no spawn");
    }

    /// A walkthrough would only meet again, in other words, a fault that is already known.
    std::string obstacleToPlay() const {
        for (std::size_t part = 0; part < network_.parts.size(); ++part) {
            for (const Diagnostic& found : network_.found[part]) {
                if (!network_.parts[part].allows(found))
                    return "a warning about a feature must be mended or allowed first";
                if (found.code == code::unsentSignal) return found.message;
            }
        }
        return "";
    }

    Network network_;
    bool isWhole_;
    Surveys surveys_;
    Proof proof_;
};

}  // namespace

Proof prove(std::vector<WorldPart> parts, bool isWhole) { return Prover(std::move(parts), isWhole).prove(); }

}  // namespace baker
