#include "inspect/report/trial_report.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "inspect/report/json.hpp"

namespace baker {
namespace {

constexpr std::size_t mostTrialLines = 10, mostTrialEntries = 1000;
/// In the order of `ShipRole`.
constexpr std::array<std::string_view, 3> shipRoleNames = {"trader", "patrol", "rover"};

std::string_view roleNameOf(ShipRole role) { return shipRoleNames.at(static_cast<std::size_t>(role)); }

/// "61:05", in minutes and seconds.
std::string onTheClock(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

double roundedTo(double parts, double value) { return std::round(value * parts) / parts + 0.0; }
Vec2 toDecimetres(Vec2 at) { return {roundedTo(10, at.x), roundedTo(10, at.z)}; }

const TrialPort& portNearest(Vec2 at, const Trial& trial) {
    return *std::ranges::min_element(trial.ports, {},
                                     [&](const TrialPort& port) { return length(port.at - at); });
}

std::string sizeInWords(const landbake::ShipSpec& spec) {
    return spec.radius > 0 ? "radius " + metres(spec.radius)
                           : fmt::format("{} by {}", metres(spec.length), metres(spec.beam));
}

std::string shipInWords(std::size_t ship, const Trial& trial) {
    const auto [role, size] = trial.ships[ship];
    return fmt::format("ship {} ({}, {})", ship, roleNameOf(role), sizeInWords(trial.sizes[size]));
}

std::string placeInWords(Vec2 at, const Trial& trial) {
    const TrialPort& port = portNearest(at, trial);
    return fmt::format("at {}, {} from {}", coordinates(toDecimetres(at)),
                       metres(std::round(length(port.at - at))), printable(port.name));
}

template <class Item, class Words>
std::string firstLinesOf(const std::vector<Item>& items, Words inWords) {
    std::string text;
    for (std::size_t i = 0; i < std::min(items.size(), mostTrialLines); ++i)
        text += "  " + inWords(items[i]) + "\n";
    if (items.size() > mostTrialLines)
        text += fmt::format("  and {} more\n", grouped(items.size() - mostTrialLines));
    return text;
}

std::string fleetInWords(const Trial& trial) {
    std::vector<std::string> roles;
    for (const ShipRole role : {ShipRole::Trader, ShipRole::Patrol, ShipRole::Rover}) {
        const auto count = std::ranges::count(trial.ships, role, &TrialShip::role);
        roles.push_back(counted(static_cast<std::size_t>(count), roleNameOf(role)));
    }
    const auto madeUp = static_cast<std::size_t>(
        std::ranges::count_if(trial.ports, [](const TrialPort& port) { return port.harbor.isEmpty(); }));
    std::vector<std::string> ports;
    if (madeUp < trial.ports.size()) ports.push_back(counted(trial.ports.size() - madeUp, "harbour"));
    if (madeUp > 0) ports.push_back(counted(madeUp, "made-up port"));
    return fmt::format("{} sailed for {} with seed {}, among {}\n", listed(roles, roles.size()),
                       onTheClock(static_cast<double>(trial.options.seconds)), trial.options.seed,
                       listed(ports, 2));
}

std::string mishapsInWords(const std::vector<Mishap>& mishaps, std::string_view noun, const Trial& trial) {
    return counted(mishaps.size(), noun) + "\n" + firstLinesOf(mishaps, [&](const Mishap& mishap) {
               return fmt::format("{:>6}  {}{} {}", onTheClock(mishap.time), shipInWords(mishap.ship, trial),
                                  mishap.other ? " and " + shipInWords(*mishap.other, trial) : "",
                                  placeInWords(mishap.at, trial));
           });
}

std::string shutPortsInWords(const Trial& trial) {
    std::map<std::size_t, std::vector<std::string>> sizesByPort;
    for (const auto& [port, size, time] : trial.shutPorts) {
        sizesByPort[port].push_back(sizeInWords(trial.sizes[size]) +
                                    (time > 0 ? fmt::format(" (found at {})", onTheClock(time)) : ""));
    }
    return counted(sizesByPort.size(), "port") + " out of reach\n" +
           firstLinesOf(std::vector(sizesByPort.begin(), sizesByPort.end()), [&](const auto& shut) {
               const TrialPort& port = trial.ports[shut.first];
               return fmt::format("{} at {}, for {}", printable(port.name),
                                  coordinates(toDecimetres(port.at)),
                                  listed(shut.second, shut.second.size()));
           });
}

std::vector<Trip> slowestFirst(std::vector<Trip> trips) {
    std::ranges::stable_sort(trips, std::greater(), &Trip::ratio);
    return trips;
}

std::string tripsInWords(const Trial& trial) {
    if (trial.trips.empty()) return "0 trips between ports\n";
    return fmt::format("{} between ports, in {:.2f} times the least time on average; the slowest first\n",
                       counted(trial.trips.size(), "trip"), trial.meanRatio()) +
           firstLinesOf(slowestFirst(trial.trips), [&](const Trip& trip) {
               return fmt::format("{:>6}  {} came from {} to {} at {} in {}, {:.2f} times the least",
                                  onTheClock(trip.time), shipInWords(trip.ship, trial),
                                  printable(trial.ports[trip.from].name),
                                  printable(trial.ports[trip.to].name), coordinates(toDecimetres(trip.at)),
                                  onTheClock(trip.seconds), trip.ratio());
           });
}

template <class Item, class Entry>
OrderedJson listOf(const std::vector<Item>& items, Entry entryOf, std::size_t most = SIZE_MAX) {
    OrderedJson entries = OrderedJson::array();
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i) entries.push_back(entryOf(items[i]));
    return entries;
}

template <class Item, class Entry>
OrderedJson countedListOf(const std::vector<Item>& items, Entry entryOf) {
    return {{"count", items.size()}, {"list", listOf(items, entryOf, mostTrialEntries)}};
}

OrderedJson mishapsToJson(const std::vector<Mishap>& mishaps, const Trial& trial) {
    return countedListOf(mishaps, [&](const Mishap& mishap) {
        OrderedJson entry = {{"time", mishap.time},
                             {"at", toJson(toDecimetres(mishap.at))},
                             {"near", portNearest(mishap.at, trial).name},
                             {"ship", mishap.ship}};
        if (mishap.other) entry["other"] = *mishap.other;
        return entry;
    });
}

OrderedJson tripsToJson(const Trial& trial) {
    OrderedJson trips = countedListOf(slowestFirst(trial.trips), [&](const Trip& trip) {
        return OrderedJson{{"time", trip.time},
                           {"at", toJson(toDecimetres(trip.at))},
                           {"ship", trip.ship},
                           {"from", trial.ports[trip.from].name},
                           {"to", trial.ports[trip.to].name},
                           {"seconds", roundedTo(10, trip.seconds)},
                           {"ratio", roundedTo(1000, trip.ratio())}};
    });
    trips["meanRatio"] =
        trial.trips.empty() ? OrderedJson() : OrderedJson(roundedTo(1000, trial.meanRatio()));
    return trips;
}

}  // namespace

std::string trialAsText(const Trial& trial) {
    const auto& [groundings, collisions, stuck] = trial.mishaps;
    return fleetInWords(trial) + mishapsInWords(groundings, "grounding", trial) +
           mishapsInWords(collisions, "collision", trial) + mishapsInWords(stuck, "stuck ship", trial) +
           shutPortsInWords(trial) + tripsInWords(trial);
}

std::string trialAsJson(const Trial& trial) {
    const auto portEntry = [](const TrialPort& port) {
        return OrderedJson{
            {"name", port.name}, {"at", toJson(port.at)}, {"isHarbor", !port.harbor.isEmpty()}};
    };
    const auto shipEntry = [](const TrialShip& ship) {
        return OrderedJson{{"role", roleNameOf(ship.role)}, {"size", ship.size}};
    };
    const auto shutEntry = [&](const ShutPort& shut) {
        const TrialPort& port = trial.ports[shut.port];
        return OrderedJson{
            {"time", shut.time}, {"at", toJson(port.at)}, {"port", port.name}, {"size", shut.size}};
    };
    return printed(
        {{"passed", trial.passes()},
         {"seconds", trial.options.seconds},
         {"seed", trial.options.seed},
         {"sizes", listOf(trial.sizes, [](const landbake::ShipSpec& spec) { return toJson(spec); })},
         {"ports", listOf(trial.ports, portEntry)},
         {"ships", listOf(trial.ships, shipEntry)},
         {"groundings", mishapsToJson(trial.mishaps.groundings, trial)},
         {"collisions", mishapsToJson(trial.mishaps.collisions, trial)},
         {"stuck", mishapsToJson(trial.mishaps.stuck, trial)},
         {"unreachable", countedListOf(trial.shutPorts, shutEntry)},
         {"trips", tripsToJson(trial)}});
}

}  // namespace baker
