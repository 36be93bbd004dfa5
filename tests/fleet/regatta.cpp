#include "fleet/regatta.hpp"

#include <numbers>

namespace baker::test {

Vec2 bearing(double degrees) {
    return {std::sin(degrees * std::numbers::pi / 180), std::cos(degrees * std::numbers::pi / 180)};
}

std::string reefs(const std::vector<std::string>& polygons, const std::vector<std::string>& features,
                  const std::string& settings) {
    std::string islands;
    for (std::size_t i = 0; i < polygons.size(); ++i)
        islands += (i == 0 ? "" : ",\n") + islandText(fmt::format("reef{}", i), "Reef", polygons[i]);
    return featureMap(islands, features, settings);
}

const Sea& openSea(landbake::Handedness handedness) {
    static const Sea left(reefs({rectangle(5000, 5000, 5050, 5050)}));
    static const Sea right(reefs({rectangle(5000, 5000, 5050, 5050)}, {}, R"("handedness": "right")"));
    return handedness == landbake::Handedness::Left ? left : right;
}

const Sea& portSea() {
    static const Sea sea(mapText(squareIsland(portMembers)));
    return sea;
}

Regatta::Regatta(const Sea& sea, std::uint64_t seed) : sea_(sea) {
    auto created = landbake::Fleet::create(*sea, seed);
    REQUIRE(created);
    fleet = std::move(created.value);
}

ShipId Regatta::add(const ShipSpec& spec, Vec2 position, Vec2 heading) {
    const auto ship = fleet.add(spec, position, heading);
    REQUIRE(ship);
    const bool isRound = spec.radius > 0;
    entries_[*ship] = {.spec = spec,
                       .track = {.ship = *ship,
                                 .radius = isRound ? spec.radius : spec.beam / 2,
                                 .turnRadius = spec.turnRadius,
                                 .keel = isRound ? 0 : spec.length - spec.beam,
                                 .topSpeed = spec.speed,
                                 .acceleration = std::max(spec.acceleration, spec.braking)}};
    return *ship;
}

ShipId Regatta::send(const ShipSpec& spec, Vec2 position, Vec2 heading, landbake::RouteEnd goal) {
    const ShipId ship = add(spec, position, heading);
    REQUIRE(fleet.sailTo(ship, goal) == Status::Ok);
    entries_[ship].isSent = true;
    return ship;
}

ShipId Regatta::addPlayer(const ShipSpec& spec, Vec2 position, Vec2 heading, double speed) {
    const ShipId ship = add(spec, position, heading);
    REQUIRE(fleet.release(ship) == Status::Ok);
    REQUIRE(fleet.report(ship, {position, heading, heading * speed}) == Status::Ok);
    entries_[ship].isPlayer = true;
    entries_[ship].track.topSpeed = speed;
    return ship;
}

void Regatta::remove(ShipId ship) {
    REQUIRE(fleet.remove(ship) == Status::Ok);
    entries_.at(ship).isRemoved = true;
}

landbake::ShipState Regatta::operator[](ShipId ship) const {
    const auto state = fleet.state(ship);
    if (!state) FAIL(std::string(describe(state.status)));
    return *state;
}

void Regatta::move(ShipId ship, const Entry& entry) {
    landbake::ShipState state = (*this)[ship];
    const ShipSpec& spec = entry.spec;
    const Interval throttles{spec.canGoAstern ? -0.4 : 0, 1};
    if (!Interval{-1, 1}.has(state.rudder) || !throttles.has(state.throttle))
        FAIL("a rudder of ", state.rudder, " and a throttle of ", state.throttle);
    if (!entry.isPlayer) {
        if (!physics) return;
        double speed = dot(state.velocity - physics->current, state.heading);
        const double change = state.throttle * spec.speed - speed;
        const double most = (change * speed < 0 ? spec.braking : spec.acceleration) * frame;
        speed += std::clamp(change, -most, most);
        const bool isLeftHanded = sea_->settings().handedness() == landbake::Handedness::Left;
        const Vec2 right = leftOf(state.heading) * (isLeftHanded ? -1 : 1);
        const double turn = state.rudder * speed * frame / (spec.turnRadius * physics->turning);
        state.heading = unit(state.heading * std::cos(turn) + right * std::sin(turn));
        state.velocity = state.heading * speed + physics->current;
    }
    state.position = state.position + state.velocity * frame;
    if (fleet.report(ship, state) != Status::Ok) FAIL("a report is refused");
}

void Regatta::record() {
    if (now_ < nextFix_) return;
    nextFix_ = now_ + 0.24;
    for (auto& [ship, entry] : entries_) {
        if (entry.isRemoved) continue;
        const landbake::ShipState state = (*this)[ship];
        const double heading = std::atan2(state.heading.x, state.heading.z) * 180 / std::numbers::pi;
        entry.track.fixes.push_back(
            {now_, state.position, heading, dot(state.velocity, unit(state.heading))});
    }
}

void Regatta::step() {
    record();
    const auto events = fleet.update(frame, mask);
    if (!events) FAIL(std::string(describe(events.status)));
    for (const landbake::ShipEvent event : *events) {
        Entry& entry = entries_.at(event.ship);
        entry.news += entry.news.empty() ? "" : " ";
        entry.news += std::array{"arrived", "unreachable", "stuck"}.at(std::size_t(event.news));
        entry.arrivals += event.news == ShipNews::Arrived ? 1 : 0;
    }
    for (const auto& [ship, entry] : entries_) {
        if (!entry.isRemoved) move(ship, entry);
    }
    if (!physics && fleet.move(frame) != Status::Ok) FAIL("a move is refused");
    now_ += frame;
}

void Regatta::run(double seconds) {
    runUntil(seconds, [] { return false; });
}

bool Regatta::runUntil(double seconds, const std::function<bool()>& isDone) {
    for (const double end = now_ + seconds; now_ < end; step()) {
        if (isDone()) return true;
    }
    return false;
}

bool Regatta::allArrive(double seconds) {
    return runUntil(seconds, [&] {
        return std::ranges::all_of(
            entries_, [](const auto& one) { return !one.second.isSent || one.second.arrivals > 0; });
    });
}

bool Regatta::arrives(ShipId ship, double seconds) {
    const Entry& entry = entries_.at(ship);
    return runUntil(seconds, [&entry, before = entry.arrivals] { return entry.arrivals > before; });
}

Interval Regatta::range(ShipId ship, const std::function<double(const judge::Fix&)>& measure) const {
    REQUIRE(!track(ship).fixes.empty());
    Interval range{HUGE_VAL, -HUGE_VAL};
    for (const judge::Fix& fix : track(ship).fixes)
        range = {std::min(range.least, measure(fix)), std::max(range.most, measure(fix))};
    return range;
}

judge::Tracks Regatta::tracks() const {
    judge::Tracks tracks;
    for (const auto& [ship, entry] : entries_) tracks.push_back(entry.track);
    return tracks;
}

void Regatta::forgetTracks() {
    for (auto& [ship, entry] : entries_) entry.track.fixes.clear();
}

std::string Regatta::faults() const {
    const judge::Tracks all = tracks();
    return judge::describe(judge::groundings(all, judge::shoresOf(*sea_))) +
           judge::describe(judge::collisions(all)) +
           (physics ? "" : judge::describe(judge::impossibleMoves(all)));
}

std::string Regatta::story() const {
    std::string text;
    int left = 8;
    for (const auto& [ship, entry] : entries_) {
        if (left-- == 0) break;
        const std::vector<judge::Fix>& fixes = entry.track.fixes;
        text += fmt::format("\nship {} ({}):", ship, entry.news);
        for (std::size_t part = 0; part <= 8 && !fixes.empty(); ++part) {
            const judge::Fix& fix = fixes[(fixes.size() - 1) * part / 8];
            text += fmt::format(" {:.0f}s [{:.1f}, {:.1f}] {:.0f}° {:.1f};", fix.time, fix.position.x,
                                fix.position.z, fix.heading, fix.speed);
        }
    }
    return text;
}

bool areSame(const judge::Tracks& a, const judge::Tracks& b) {
    return std::ranges::equal(a, b, [](const judge::Track& one, const judge::Track& other) {
        return std::ranges::equal(one.fixes, other.fixes, [](const judge::Fix& p, const judge::Fix& q) {
            return p.position == q.position && p.heading == q.heading && p.speed == q.speed;
        });
    });
}

}  // namespace baker::test
