#include "support/track_judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numbers>
#include <sstream>
#include <stdexcept>

namespace baker::test::judge {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
/// What the rounding of a CSV can account for: metres or metres a second, and radians.
constexpr double slack = 0.03, turnSlack = 0.003;

Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.z * scale}; }
double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
double cross(Vec2 a, Vec2 b) { return a.x * b.z - a.z * b.x; }
double norm(Vec2 a) { return std::sqrt(dot(a, a)); }
Vec2 toward(double radians) { return {std::sin(radians), std::cos(radians)}; }

struct Line {
    Vec2 a, b;
};

double distance(Vec2 point, Line line) {
    const Vec2 way = line.b - line.a;
    const double share = way == Vec2{} ? 0 : std::clamp(dot(point - line.a, way) / dot(way, way), 0.0, 1.0);
    return norm(line.a + way * share - point);
}

double distance(Line p, Line q) {
    const auto parts = [](Line line, Line other) {
        return cross(line.b - line.a, other.a - line.a) * cross(line.b - line.a, other.b - line.a) < 0;
    };
    if (parts(p, q) && parts(q, p)) return 0;
    return std::min({distance(p.a, q), distance(p.b, q), distance(q.a, p), distance(q.b, p)});
}

/// A ship's way from one fix to the next, or at its only one.
class Arc {
public:
    Arc(const Track& track, std::size_t index)
        : from(track.fixes[index]),
          to(track.fixes[std::min(index + 1, track.fixes.size() - 1)]),
          turn(std::remainder(to.heading - from.heading, 360) * radiansPerDegree),
          chord(norm(to.position - from.position)),
          track_(track) {}

    Line keelAt(double share) const {
        const Vec2 way = to.position - from.position;
        const double scale = std::abs(turn) < 1e-9 ? share : std::sin(share * turn / 2) / std::sin(turn / 2);
        const Vec2 swing = toward((share - 1) * turn / 2);
        const Vec2 middle = from.position + (way * swing.z + Vec2{way.z, -way.x} * swing.x) * scale;
        const Vec2 half = toward(from.heading * radiansPerDegree + share * turn) * (track_.keel / 2);
        return {middle - half, middle + half};
    }
    /// The hull stays within this of the first fix.
    double reach() const { return chord + track_.keel / 2 + track_.radius; }
    /// So many that each is all but straight, and that nothing slips between two places of a long hull.
    int pieces() const {
        const double forKeel =
            track_.keel > 0 ? 4 * (chord + std::abs(turn) * track_.keel) / track_.radius : 0;
        return 1 + int(std::max(std::abs(turn) / 0.05, forKeel));
    }
    Fault fault(std::string what) const { return {track_.ship, from.time, from.position, std::move(what)}; }

    const Fix &from, &to;
    const double turn, chord;

private:
    const Track& track_;
};

std::size_t arcCount(const Track& track) {
    return track.fixes.size() > 1 ? track.fixes.size() - 1 : track.fixes.size();
}

/// The edges of all shores, in bands from south to north.
class Coast {
public:
    explicit Coast(const Shores& shores) : count_(shores.size()) {
        for (std::size_t shore = 0; shore < shores.size(); ++shore) {
            for (const std::vector<Vec2>& ring : shores[shore]) {
                for (std::size_t i = 0; i < ring.size(); ++i)
                    add({{ring[i], ring[(i + 1) % ring.size()]}, shore});
            }
        }
    }

    /// By the edges of each shore that lie due east of the point.
    bool holds(Vec2 point) const {
        const auto band = bands_.find(bandOf(point.z));
        if (band == bands_.end()) return false;
        std::vector<bool> isWithin(count_);
        for (const auto& [line, shore] : band->second) {
            if ((line.a.z > point.z) == (line.b.z > point.z)) continue;
            const double share = (point.z - line.a.z) / (line.b.z - line.a.z);
            if (line.a.x + share * (line.b.x - line.a.x) > point.x) isWithin[shore].flip();
        }
        return std::find(isWithin.begin(), isWithin.end(), true) != isWithin.end();
    }

    std::vector<Line> edgesNear(Vec2 point, double reach) const {
        std::vector<Line> lines;
        const auto end = bands_.upper_bound(bandOf(point.z + reach));
        for (auto band = bands_.lower_bound(bandOf(point.z - reach)); band != end; ++band) {
            for (const auto& [line, shore] : band->second) {
                const auto [west, east] = std::minmax(line.a.x, line.b.x);
                if (west <= point.x + reach && east >= point.x - reach) lines.push_back(line);
            }
        }
        return lines;
    }

private:
    struct Edge {
        Line line;
        std::size_t shore;
    };

    static int bandOf(double z) { return int(std::floor(z / 32)); }
    void add(const Edge& edge) {
        const auto [south, north] = std::minmax(edge.line.a.z, edge.line.b.z);
        for (int band = bandOf(south); band <= bandOf(north); ++band) bands_[band].push_back(edge);
    }

    std::size_t count_;
    std::map<int, std::vector<Edge>> bands_;
};

bool touchesShore(const Coast& coast, const Arc& arc, double radius) {
    const std::vector<Line> edges = coast.edgesNear(arc.from.position, arc.reach());
    if (edges.empty()) return false;
    const int pieces = arc.pieces();
    Line before = arc.keelAt(0);
    for (int piece = 0; piece <= pieces; ++piece) {
        const Line keel = arc.keelAt(double(piece) / pieces);
        for (const Line edge : edges) {
            if (distance(keel, edge) <= radius || distance(Line{before.b, keel.b}, edge) <= radius)
                return true;
        }
        before = keel;
    }
    return false;
}

bool hullsMeet(const Track& first, const Track& second, std::size_t index) {
    const auto reachOf = [index](const Track& track) {
        const Vec2 next = track.fixes[std::min(index + 1, track.fixes.size() - 1)].position;
        return norm(next - track.fixes[index].position) + track.keel / 2 + track.radius;
    };
    if (first.fixes[index].time != second.fixes[index].time)
        throw std::runtime_error("the ships' fixes are not at the same times");
    if (norm(first.fixes[index].position - second.fixes[index].position) > reachOf(first) + reachOf(second))
        return false;
    const Arc one(first, index);
    const Arc other(second, index);
    const int pieces = std::max(one.pieces(), other.pieces());
    Vec2 before = one.keelAt(0).b - other.keelAt(0).b;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Line p = one.keelAt(double(piece) / pieces);
        const Line q = other.keelAt(double(piece) / pieces);
        const double gap = std::min(distance(p, q), distance(Vec2{}, Line{before, p.b - q.b}));
        if (gap < first.radius + second.radius) return true;
        before = p.b - q.b;
    }
    return false;
}

bool staysFrom(const Track& track, std::size_t index) {
    const Fix& start = track.fixes[index];
    for (std::size_t i = index; i < track.fixes.size(); ++i) {
        if (norm(track.fixes[i].position - start.position) > 2.5 * track.turnRadius) return false;
        if (track.fixes[i].time - start.time >= 300) return true;
    }
    return false;
}

/// Empty where all is well.
std::string impossibilityOf(const Track& track, const Arc& arc) {
    const double seconds = arc.to.time - arc.from.time;
    const double first = std::abs(arc.from.speed);
    const double last = std::abs(arc.to.speed);
    if (std::max(first, last) > track.topSpeed + slack) return "is over its speed";
    if (std::abs(last - first) > track.acceleration * seconds + slack) return "changes speed too fast";

    const double surge = track.acceleration * seconds / 2;
    const double mostWay = std::min(std::max(first, last) + surge, track.topSpeed) * seconds + slack;
    const double leastWay = (std::min(first, last) - surge) * seconds;
    const double mostTurn = mostWay / track.turnRadius;
    if (arc.chord > mostWay) return "goes farther than its speed takes it";
    if (arc.chord < leastWay * std::cos(std::min(mostTurn, 3.0) / 2) - slack)
        return "goes less far than its speed takes it";

    // No path that bends so little is longer than the tightest arc on its chord, unless it has a stop in it.
    const double tightest = 2 * std::asin(std::min(1.0, (arc.chord + slack) / (2 * track.turnRadius)));
    const double turn = leastWay > 0 ? std::min(tightest, mostTurn) : mostTurn;
    if (std::abs(arc.turn) > 1.01 * turn + turnSlack) return "turns too tightly";
    const Vec2 ahead = toward(arc.from.heading * radiansPerDegree + arc.turn / 2);
    if (std::abs(cross(ahead, arc.to.position - arc.from.position)) > mostWay * mostTurn / 2 + slack)
        return "slides sideways";
    return "";
}

std::array<double, 8> cellsOf(const std::string& row) {
    std::array<double, 8> cells{};
    const char* next = row.c_str();
    const char* const end = next + row.size();
    for (double& cell : cells) {
        const auto [after, error] = std::from_chars(next, end, cell);
        const bool endsWell = &cell == &cells.back() ? after == end : *after == ',';
        if (error != std::errc() || !endsWell || !std::isfinite(cell))
            throw std::runtime_error("not eight numbers: " + row);
        next = after + 1;
    }
    return cells;
}

std::vector<Vec2> ringOf(landbake::Points points) {
    std::vector<Vec2> ring;
    for (const Vec2 point : points) ring.push_back(point);
    return ring;
}

}  // namespace

Tracks readTracks(const std::string& csv) {
    std::istringstream rows(csv);
    std::string row;
    if (!std::getline(rows, row) || row != "time,ship,x,z,heading,speed,radius,turnRadius")
        throw std::runtime_error("not the header of tracks: " + row);
    Tracks tracks;
    std::map<double, std::size_t> places;
    while (std::getline(rows, row)) {
        const auto [time, ship, x, z, heading, speed, radius, turnRadius] = cellsOf(row);
        const auto [place, isNew] = places.emplace(ship, tracks.size());
        if (isNew) tracks.push_back({std::uint32_t(ship), radius, turnRadius, {}});
        Track& track = tracks[place->second];
        if (!isNew && time != track.fixes.back().time + 1)
            throw std::runtime_error("not a second after the ship's last row: " + row);
        if (radius <= 0 || turnRadius <= 0 || radius != track.radius || turnRadius != track.turnRadius)
            throw std::runtime_error("not the ship's size: " + row);
        track.fixes.push_back({time, {x, z}, heading, speed});
    }
    return tracks;
}

void setUsualSpeeds(Tracks& tracks) {
    const std::map<std::pair<double, double>, double> speeds = {{{3, 15}, 10}, {{6, 25}, 8}, {{10, 40}, 6}};
    for (Track& track : tracks) track.topSpeed = speeds.at({track.radius, track.turnRadius});
}

Shores shoresOf(const landbake::World& world) {
    Shores shores;
    for (const landbake::Island island : world.islands()) {
        shores.push_back({ringOf(island.polygon())});
        for (const landbake::Points hole : island.holes()) shores.back().push_back(ringOf(hole));
    }
    return shores;
}

Shores barriersOf(const landbake::World& world) {
    Shores shores;
    for (const landbake::Feature feature : world.features()) {
        if (feature.kind() == landbake::FeatureKind::Barrier &&
            feature.passage() == landbake::Passage::Closed)
            shores.push_back({ringOf(feature.polygon())});
    }
    return shores;
}

Faults groundings(const Tracks& tracks, const Shores& shores) {
    const Coast coast(shores);
    Faults faults;
    for (const Track& track : tracks) {
        bool wasAground = false;
        for (std::size_t i = 0; i < arcCount(track); ++i) {
            const Arc arc(track, i);
            // A ship that was afloat cannot get inland without touching a shore.
            const bool isAground = touchesShore(coast, arc, track.radius) ||
                                   ((i == 0 || wasAground) && coast.holds(arc.from.position));
            if (isAground && !wasAground) faults.push_back(arc.fault("touches land"));
            wasAground = isAground;
        }
    }
    return faults;
}

Faults collisions(const Tracks& tracks) {
    Faults faults;
    for (auto first = tracks.begin(); first != tracks.end(); ++first) {
        for (auto second = first + 1; second != tracks.end(); ++second) {
            bool didMeet = false;
            for (std::size_t i = 0; i < std::min(arcCount(*first), arcCount(*second)); ++i) {
                const bool meets = hullsMeet(*first, *second, i);
                if (meets && !didMeet)
                    faults.push_back(Arc(*first, i).fault(fmt::format("hits ship {}", second->ship)));
                didMeet = meets;
            }
        }
    }
    return faults;
}

Faults stuckShips(const Tracks& tracks) {
    Faults faults;
    for (const Track& track : tracks) {
        for (std::size_t i = 0; i < track.fixes.size(); ++i) {
            if (!staysFrom(track, i)) continue;
            faults.push_back(Arc(track, i).fault("is stuck"));
            break;
        }
    }
    return faults;
}

Faults impossibleMoves(const Tracks& tracks) {
    Faults faults;
    for (const Track& track : tracks) {
        std::string before;
        for (std::size_t i = 0; i < arcCount(track); ++i) {
            const Arc arc(track, i);
            const std::string what = impossibilityOf(track, arc);
            if (!what.empty() && what != before) faults.push_back(arc.fault(what));
            before = what;
        }
    }
    return faults;
}

std::string describe(const Faults& faults) {
    constexpr std::size_t mostLines = 5;
    std::string text;
    for (const Fault& fault : std::span(faults).first(std::min(faults.size(), mostLines))) {
        text += fmt::format("ship {} {} at [{:.1f}, {:.1f}] after {:.1f} s\n", fault.ship, fault.what,
                            fault.place.x, fault.place.z, fault.time);
    }
    return faults.size() > mostLines ? text + fmt::format("and {} more\n", faults.size() - mostLines) : text;
}

}  // namespace baker::test::judge
