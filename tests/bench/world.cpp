// The benchmark of streaming and of the state. docs/performance.md has the figures.
//
// The game asks the planner every 0.1 s, and a region counts as resident from when it is asked for. An
// update's time is the least of 15 runs of 200,000. Its cost follows the features near the ship, and not
// their total.
#include <nlohmann/json.hpp>

#include <map>

#include <landbake/game.hpp>

#include "bench/program.hpp"
#include "bench/targets.hpp"
#include "support/dice.hpp"

namespace baker::test {
namespace {

using landbake::Vec2;
using landbake::World;

/// Metres a second, and seconds.
constexpr double shipSpeed = 30, frame = 0.1, loadTime = 2;

World baked(const Sandbox& box, const std::string& name, const std::string& map) {
    box.write(name + ".json", map);
    const Ran ran = box.run("landbake bake -o out " + name + ".json");
    if (ran.status != 0) throw std::runtime_error(ran.err.substr(0, 2000));
    return *World::open((box / ("out/" + name + ".land")).c_str());
}

/// A game's loader, which works on one region at a time.
class Loader {
public:
    explicit Loader(const World& world) : world_(world) {}

    void follow(Vec2 position, double now) {
        const landbake::StreamingPlan plan =
            *world_.plan(scratch_, position, known([](double) { return true; }));
        for (const std::uint32_t region : plan.drop) readyAt_.erase(region);
        for (const std::uint32_t region : plan.load)
            readyAt_[region] = busyUntil = std::max(busyUntil, now) + loadTime;
        loads += plan.load.size();
    }

    bool isReady(Vec2 position, double now) {
        return *world_.isLoaded(scratch_, position, known([&](double time) { return time <= now; }));
    }

    /// With those that are on their way.
    double bytes() const {
        double sum = 0;
        for (const auto& [region, time] : readyAt_) sum += double(world_.regions()[region].bytes());
        return sum;
    }

    double busyUntil = 0;
    std::size_t loads = 0;

private:
    template <class Counts>
    std::vector<std::uint32_t> known(const Counts& counts) const {
        std::vector<std::uint32_t> regions;
        for (const auto& [region, time] : readyAt_) {
            if (counts(time)) regions.push_back(region);
        }
        return regions;
    }

    const World& world_;
    landbake::Scratch scratch_;
    std::map<std::uint32_t, double> readyAt_;
};

/// From the westernmost region to the easternmost, calling at the ten heaviest. A port is the first water
/// east of a region's corner that has a way there.
std::vector<Vec2> voyageAcross(const World& world) {
    std::vector<landbake::Region> stops(world.regions().begin(), world.regions().end());
    const auto westOf = [](landbake::Region region) { return region.polygon()[0].x; };
    const auto [west, east] = std::ranges::minmax(stops, {}, westOf);
    std::ranges::sort(stops, std::greater(), &landbake::Region::bytes);
    stops.resize(std::min<std::size_t>(stops.size(), 10));
    stops.push_back(east);
    std::ranges::stable_sort(stops, {}, westOf);
    landbake::Scratch scratch;
    std::vector<Vec2> way = {{west.bounds().min.x - 100, west.bounds().min.z}};
    for (const landbake::Region stop : stops) {
        Vec2 port = stop.polygon()[0];
        while (!world.route(scratch, way.back(), port)) port.x += 50;
        const landbake::Route route = *world.route(scratch, way.back(), port);
        way.insert(way.end(), route.points.begin() + 1, route.points.end());
    }
    return way;
}

void measureVoyage(const World& world) {
    const std::vector<Vec2> way = voyageAcross(world);
    Loader loader(world);
    loader.follow(way[0], 0);
    double now = loader.busyUntil;  // After the loading screen.
    double most = 0;
    double sailed = 0;
    int unloaded = 0;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Vec2 leg{way[i].x - way[i - 1].x, way[i].z - way[i - 1].z};
        const double length = std::hypot(leg.x, leg.z);
        const int frames = int(length / (shipSpeed * frame)) + 1;
        for (int k = 1; k <= frames; ++k) {
            const Vec2 ship{way[i - 1].x + leg.x * k / frames, way[i - 1].z + leg.z * k / frames};
            now += length / frames / shipSpeed;
            unloaded += loader.isReady(ship, now) ? 0 : 1;
            loader.follow(ship, now);
            most = std::max(most, loader.bytes());
        }
        sailed += length;
    }
    double all = 0;
    for (const landbake::Region region : world.regions()) all += double(region.bytes());
    printTarget(
        "The largest resident set, % of the world", 100 * most / all, Bound::AtMost, 5,
        fmt::format("{:.1f} MB of {:.1f} MB in {} regions", most / 1e6, all / 1e6, world.regions().size()));
    printTarget("Frames in an unloaded region", unloaded, Bound::AtMost, 0,
                fmt::format("{:.0f} km and {} loads", sailed / 1000, loader.loads));
}

/// A square of features of six kinds, `spacing` metres apart round the origin.
std::string featureField(int side, double spacing) {
    const auto kinds = nlohmann::json::parse(R"([{"kind": "pickup"}, {"kind": "hazard", "damage": 1},
        {"kind": "switch", "held": true}, {"kind": "barrier", "preset": "crumbling"}, {"kind": "mover"},
        {"kind": "checkpoint"}])");
    nlohmann::json features = nlohmann::json::array();
    for (int i = 0; i < side * side; ++i) {
        const int column = i % side - side / 2;
        const int row = i / side - side / 2;
        nlohmann::json feature = kinds[(column + 2 * row + 6 * side) % 6];
        feature.update({{"id", std::to_string(i)}, {"at", {spacing * column, spacing * row}}});
        if (feature["kind"] == "switch") feature["signal"] = std::to_string(i);
        if (feature["kind"] == "mover") feature["path"] = {{spacing * column + 10, spacing * row}};
        features.push_back(feature);
    }
    features[0] = {{"id", "start"}, {"kind", "spawn"}, {"at", {9, 9}}};
    return nlohmann::json{{"settings", {{"routes", {{"clearances", nlohmann::json::array()}}}}},
                          {"islands", nlohmann::json::array()},
                          {"features", features}}
        .dump();
}

/// Seconds for a move, an advance and their events, for a ship that roams within `range` of the origin.
double timeUpdates(const World& world, double range) {
    landbake::Game game = *landbake::Game::open();
    if (game.addMap("field", world) != landbake::Status::Ok || !game.arrive("field", "start"))
        throw std::runtime_error("the game does not start");
    Dice dice(1);
    Vec2 ship{9, 9};
    int updates = 0;
    int events = 0;
    const auto start = std::chrono::steady_clock::now();
    while (updates < 200'000) {
        const Vec2 leg{dice.between(-range, range) - ship.x, dice.between(-range, range) - ship.z};
        const int frames = int(std::hypot(leg.x, leg.z) / shipSpeed * 60) + 1;
        for (int k = 0; k < frames; ++k, ++updates) {
            ship = {ship.x + leg.x / frames, ship.z + leg.z / frames};
            game.move(ship, 3);
            game.advance(1.0 / 60);
            while (game.nextEvent()) ++events;
        }
    }
    if (events == 0) throw std::runtime_error("the ship met nothing");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / updates;
}

void measureUpdates(const Sandbox& box) {
    const World few = baked(box, "few", featureField(10, 200));
    const World wide = baked(box, "wide", featureField(100, 200));
    const World dense = baked(box, "dense", featureField(100, 20));
    std::array least = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 15; ++turn)
        least = {std::min(least[0], timeUpdates(few, 900)), std::min(least[1], timeUpdates(wide, 9900)),
                 std::min(least[2], timeUpdates(dense, 900))};
    const auto from = [&](double many) {
        return fmt::format("{:.0f} ns and {:.0f} ns", many * 1e9, least[0] * 1e9);
    };
    printTarget("An update among 10,000 features and among 100, as far apart: times the time",
                least[1] / least[0], Bound::AtMost, 2, from(least[1]));
    printTarget("With the 10,000 in the area of the 100", least[2] / least[0], Bound::AtMost, 2,
                from(least[2]));
}

void run(const std::vector<std::string>& words) {
    const Sandbox box;
    const std::string map = worldFrom(words);
    printHead("What | Measured | Target | | From");
    measureVoyage(baked(box, "world", map));
    measureUpdates(box);
}

}  // namespace
}  // namespace baker::test

int main(int argc, char** argv) { return baker::bench::statusOf(baker::test::run, argc, argv); }
