#include "page/playback.hpp"

#include <map>
#include <numeric>

#include "base/near_pairs.hpp"
#include "base/text.hpp"
#include "page/chart_json.hpp"
#include "page/series.hpp"

namespace baker {
namespace {

/// Round `times[index]`.
Interval halfwayRound(const std::vector<double>& times, std::size_t index) {
    return {std::midpoint(times[index - (index > 0 ? 1 : 0)], times[index]),
            std::midpoint(times[index], times[std::min(index + 1, times.size() - 1)])};
}

std::vector<double> timesOf(const ShipLog& ship) {
    std::vector<double> times(ship.fixes.size());
    std::ranges::transform(ship.fixes, times.begin(), &ShipFix::time);
    return times;
}

void addTouchesOfLand(std::size_t index, const ShipLog& ship, const landbake::World& world,
                      std::vector<HullTouch>& touches) {
    const std::vector<double> times = timesOf(ship);
    bool wasAground = false;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const bool isAground = *world.segmentBlocked(ship.fixes[i].at, ship.fixes[i].at, ship.radius);
        if (isAground && !wasAground)
            touches.push_back({index, std::nullopt, times[i], halfwayRound(times, i)});
        if (isAground) touches.back().shown.most = halfwayRound(times, i).most;
        wasAground = isAground;
    }
}

/// All that are logged, or an even share of them where each ship has times of its own.
std::vector<double> timesToCompare(const std::vector<ShipLog>& ships) {
    constexpr std::size_t mostPlaces = 4'000'000;
    std::vector<double> all;
    for (const ShipLog& ship : ships) std::ranges::copy(timesOf(ship), std::back_inserter(all));
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    const std::size_t stride = 1 + all.size() / (mostPlaces / ships.size());
    std::vector<double> some;
    for (std::size_t i = 0; i < all.size(); i += stride) some.push_back(all[i]);
    return some;
}

/// Nothing before its first fix and after its last.
std::optional<Vec2> loggedPlaceAt(double time, const ShipLog& ship) {
    const auto next = std::ranges::lower_bound(ship.fixes, time, {}, &ShipFix::time);
    if (next == ship.fixes.end() || time < ship.fixes.front().time) return std::nullopt;
    if (next->time == time) return next->at;
    const ShipFix& last = *(next - 1);
    return lerp(last.at, next->at, (time - last.time) / (next->time - last.time));
}

/// Each pair has a ship that is in no earlier one, so that a heap of hulls does not give their square.
std::vector<std::pair<std::size_t, std::size_t>> pairsTouchingAt(double time,
                                                                 const std::vector<ShipLog>& ships) {
    std::vector<Disc> hulls;
    std::vector<std::size_t> owners;
    for (std::size_t i = 0; i < ships.size(); ++i) {
        if (const std::optional<Vec2> at = loggedPlaceAt(time, ships[i])) {
            hulls.push_back({*at, ships[i].radius});
            owners.push_back(i);
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<char> isPaired(hulls.size());
    forEachOverlap(hulls, [&](std::size_t i, std::size_t j) {
        if (isPaired[i] == 0 || isPaired[j] == 0) pairs.emplace_back(owners[i], owners[j]);
        isPaired[i] = isPaired[j] = 1;
    });
    return pairs;
}

void addTouchesOfHulls(const std::vector<ShipLog>& ships, std::vector<HullTouch>& touches) {
    const std::vector<double> times = timesToCompare(ships);
    // The places in `touches` of those that held at the time before.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> held;
    for (std::size_t i = 0; i < times.size(); ++i) {
        decltype(held) holding;
        for (const auto& pair : pairsTouchingAt(times[i], ships)) {
            const auto [touch, isNew] = held.try_emplace(pair, touches.size());
            if (isNew) touches.push_back({pair.first, pair.second, times[i], halfwayRound(times, i)});
            touches[touch->second].shown.most = halfwayRound(times, i).most;
            holding.insert(*touch);
        }
        held = std::move(holding);
    }
}

/// What it writes is the change in the change of its numbers, which for a ship mostly takes one digit.
class SmoothSeries {
public:
    void add(double value) {
        const std::int64_t change = landbake::detail::nearestWhole(value) - last_;
        appendToSeries(text_, change - std::exchange(lastChange_, change));
        last_ += change;
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::int64_t last_ = 0, lastChange_ = 0;
};

json shipLogData(const ShipLog& ship, double start) {
    const double step = ship.radius >= 2 ? 0.1 : 0.01;
    const bool hasHeadings =
        std::ranges::all_of(ship.fixes, [](const ShipFix& fix) { return fix.heading.has_value(); });
    SmoothSeries times, xs, zs, headings;
    double heading = 0;
    for (const ShipFix& fix : ship.fixes) {
        times.add((fix.time - start) * 1000);
        xs.add(fix.at.x / step);
        zs.add(fix.at.z / step);
        if (!hasHeadings) continue;
        // It runs on past a whole turn, so that it never jumps.
        heading += std::remainder(*fix.heading - heading, 360.0);
        headings.add(heading);
    }
    return {{"name", printable(shortened(ship.name))},
            {"radius", ship.radius},
            {"step", step},
            {"times", times.text()},
            {"xs", xs.text()},
            {"zs", zs.text()},
            {"headings", headings.text()}};
}

}  // namespace

Playback playbackOf(std::vector<ShipLog> ships, const landbake::World& world) {
    std::vector<HullTouch> touches;
    for (std::size_t i = 0; i < ships.size(); ++i) addTouchesOfLand(i, ships[i], world, touches);
    if (ships.size() > 1) addTouchesOfHulls(ships, touches);
    std::ranges::stable_sort(touches, {}, &HullTouch::time);
    return {std::move(ships), std::move(touches)};
}

json playbackData(const Playback& playback) {
    if (playback.ships.empty()) return nullptr;
    double start = HUGE_VAL;
    for (const ShipLog& ship : playback.ships) start = std::min(start, ship.fixes.front().time);
    // As the ships' own times are.
    const auto since = [&](double time) { return std::round((time - start) * 1000) / 1000; };
    json data = {{"start", start}, {"ships", json::array()}, {"touches", json::array()}};
    for (const ShipLog& ship : playback.ships) data["ships"].push_back(shipLogData(ship, start));
    for (const auto& [ship, other, time, shown] : playback.touches)
        data["touches"].push_back(
            {ship, other ? json(*other) : json(), since(time), since(shown.least), since(shown.most)});
    return data;
}

}  // namespace baker
