#include "page/voyages.hpp"

#include <fmt/format.h>

#include "bake/pieces/world_shapes.hpp"
#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "check/sea/berths.hpp"
#include "check/sea/neighbours.hpp"
#include "check/sea/straits.hpp"
#include "page/obstacles.hpp"

namespace baker {
namespace {

/// Every pair of 10 harbours. More would hide the chart.
constexpr std::size_t routesDrawn = 45;

std::string wordsFor(const std::vector<Encounter>& encounters) {
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> words(encounters.size());
    std::ranges::transform(encounters, words.begin(), &Encounter::words);
    return listed(words, mostNamed);
}

class VoyagePlotter {
public:
    explicit VoyagePlotter(const landbake::World& world)
        : world_(world),
          newGame_(passagesOfNewGame(world)),
          costs_(costsForPlayer(world)),
          wary_(tablesOf(world)) {
        wary_.atlas.costs = costs_;
        const std::span<const double> listed = world.settings().clearances();
        clearances_.assign(listed.begin(), listed.end());
        if (listed.empty()) clearances_.push_back(0);
    }

    void plot(const RouteEnds& request, std::vector<Voyage>& voyages) {
        Voyage plan{fmt::format("{} to {}", request.first, request.second)};
        for (const std::string& end : {request.first, request.second}) addEnd(end, plan);
        if (!plan.outcome.empty()) return voyages.push_back(std::move(plan));
        for (const double clearance : clearances_) sail(voyages.emplace_back(plan), clearance);
    }

private:
    void addEnd(const std::string& end, Voyage& voyage) const {
        const std::optional<Vec2> point = pointIn(end);
        const landbake::Result<landbake::Harbor> harbor = world_.harbor(end);
        if (point && isOnMap(*point)) {
            voyage.points.push_back(*point);
        } else if (harbor && harbor->spawn()) {
            voyage.points.push_back(*harbor->spawn());
        } else {
            voyage.outcome = fmt::format(
                "no route: \"{}\" {}", shortened(end),
                harbor ? "has no spawn point"
                       : "is neither a point x,z on the map nor a city whose harbour could be baked");
        }
    }

    void sail(Voyage& voyage, double clearance) {
        voyage.title += ", clearance " + metres(clearance);
        const landbake::Result<landbake::Route> route =
            world_.route(scratch_, voyage.points[0], voyage.points[1], clearance);
        voyage.isFound = static_cast<bool>(route);
        if (route) {
            heedFeatures(voyage, *route, clearance);
        } else if (route.status != landbake::Status::Unreachable) {
            voyage.outcome = fmt::format("no route: {}", describe(route.status));
        } else {
            voyage.blocker = blockerBetween(toGrid(voyage.points[0]), toGrid(voyage.points[1]), clearance);
            voyage.outcome =
                !voyage.blocker
                    ? "no route: no water joins them"
                    : fmt::format("no route: the way is {} wide at {}, and this ship needs {}",
                                  metres(voyage.blocker->width), coordinates(voyage.blocker->middle),
                                  metres(widthNeededBy(clearance)));
        }
    }

    /// Takes the way round what stops a ship in a new game, where there is one, and otherwise the `direct`
    /// route, which heeds only land and surfaces. The outcome names all that lies in the way.
    void heedFeatures(Voyage& voyage, const landbake::Route& direct, double clearance) {
        const std::vector<Vec2> ends =
            std::exchange(voyage.points, {direct.points.begin(), direct.points.end()});
        voyage.outcome = metres(direct.length);
        std::vector<Encounter> met = encountersAlong(voyage.points, clearance, world_);
        std::vector<Encounter> fatal;
        std::ranges::copy_if(met, std::back_inserter(fatal), &Encounter::isFatal);
        if (!fatal.empty()) {
            if (const auto detour =
                    worldOf(wary_).route(scratch_, {newGame_, true}, ends[0], ends[1], clearance)) {
                voyage.points.assign(detour->points.begin(), detour->points.end());
                if (detour->length > direct.length)
                    voyage.outcome = fmt::format("{} round {} ({} without the detour)",
                                                 metres(detour->length), wordsFor(fatal), voyage.outcome);
                // It keeps its clearance, except where an end is nearer than that.
                met = encountersAlong(voyage.points, 0, world_);
            } else {
                voyage.outcome = "no route in a new game: the shortest way is " + voyage.outcome;
            }
        }
        if (!met.empty()) voyage.outcome += ", and runs into " + wordsFor(met);
        for (Encounter& encounter : met) voyage.obstacles.push_back(std::move(encounter.obstacle));
    }

    std::optional<Strait> blockerBetween(Point from, Point to, double clearance) {
        const Land& land = tablesOf(world_).land;
        const Berth start = berthOf(from, tablesOf(world_), clearance);
        const Berth goal = berthOf(to, tablesOf(world_), clearance);
        if (!straits_)
            straits_ = straitWater(shapesOf(world_),
                                   feetOfStraits(tablesOf(world_).water, std::ranges::max(clearances_)));
        const std::optional<Strait> narrowest =
            narrowestPlaces(*straits_, std::span(&start.at, 1), std::span(&goal.at, 1)).front();
        if (!narrowest) return std::nullopt;
        return blockerOf(*narrowest, start.isClear ? goal : start, clearance, land);
    }

    const landbake::World& world_;
    std::vector<landbake::Passage> newGame_;
    std::vector<double> costs_, clearances_;
    landbake::detail::Tables wary_;  ///< The world's, with `costs_`.
    landbake::Scratch scratch_;
    std::optional<WaterMesh> straits_;  ///< Costly, so made only when a route fails.
};

}  // namespace

std::vector<Voyage> plotVoyages(std::span<const RouteEnds> requests, const landbake::World& world) {
    VoyagePlotter plotter(world);
    std::vector<Voyage> voyages;
    for (const RouteEnds& request : requests) plotter.plot(request, voyages);
    return voyages;
}

std::vector<std::vector<Vec2>> plotHarborRoutes(const landbake::World& world, double clearance) {
    std::vector<Vec2> spawns;
    for (const landbake::Harbor harbor : world.harbors()) {
        if (harbor.spawn()) spawns.push_back(*harbor.spawn());
    }
    std::vector<std::vector<Vec2>> routes;
    landbake::Scratch scratch;
    for (const auto& [from, to] : neighbourPairs(spawns, routesDrawn)) {
        if (const auto route = world.route(scratch, spawns[from], spawns[to], clearance))
            routes.emplace_back(route->points.begin(), route->points.end());
    }
    return routes;
}

}  // namespace baker
