#include "routes/scene.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numbers>

#include "support/outlines.hpp"

namespace baker::test {
namespace {

double toWholeMillimetres(double metres) { return toMetres(toMillimetres(metres)); }

std::string shapeText(const Thing& thing) {
    const std::string cost = thing.cost > 0 ? fmt::format(R"(, "cost": {})", thing.cost) : "";
    if (!thing.rings.empty()) return R"("polygon": )" + textOf(thing.rings[0]) + cost;
    return fmt::format(R"("at": [{}, {}], "radius": {}{})", thing.centre.x, thing.centre.z, thing.radius,
                       cost);
}

std::string kindText(const Thing& thing, bool mayBeSurface) {
    if (thing.kind == Thing::Wall) return R"("barrier")";
    if (thing.kind == Thing::OneWay)
        return fmt::format(
            R"("barrier", "side": {})",
            std::lround(std::atan2(thing.side.x, thing.side.z) * 180 / std::numbers::pi + 360) % 360);
    return thing.kind == Thing::Toll && mayBeSurface ? R"("surface")" : R"("hazard")";
}

/// A comb, a spiral or the like, fitted into the frame. Nothing where it has too many corners for the pilot.
std::optional<std::vector<Vec2>> awkwardOutline(unsigned seed, const Frame& frame) {
    std::vector<Vec2> outline = generateIsland(seed).outline;
    if (outline.size() > 70) return std::nullopt;
    Box box;
    for (const Vec2 point : outline) box = box.with(point);
    for (Vec2& point : outline) {
        const Vec2 fitted = (point - box.centre()) * (13 / std::max(box.size().x, box.size().z));
        point = frame.at(8 + fitted.x, 8 + fitted.z);
    }
    return outline;
}

}  // namespace

landbake::Status put(landbake::SeaObstacles& obstacles, std::uint32_t id, const Thing& thing) {
    return thing.rings.empty() ? obstacles.putCircle(id, thing.centre, thing.radius, thing.cost)
                               : obstacles.putPolygon(id, thing.rings[0], thing.cost);
}

Scene::Scene(unsigned seed, const Recipe& recipe)
    : dice(seed),
      frame_(
          frameFor(seed, recipe.unit > 0 ? recipe.unit : std::array{2.0, 40.0, 40.0, 150.0}[dice.below(4)])),
      listedSize_(dice.below(8) == 0 ? 0 : toWholeMillimetres(frame_.unit * dice.scale(0.02, 0.6))) {
    nlohmann::json map = nlohmann::json::parse(drawLand(seed));
    for (int i = 0; i < recipe.obstacles; ++i) add(drawShape(Thing::Hazard), dice.below(5) == 0);
    for (int i = 0; i < recipe.barriers; ++i) add(drawShape(Thing::Wall), true);
    for (int i = 0; i < recipe.oneWays; ++i) add(drawShape(Thing::OneWay), true);
    for (int i = 0; i < recipe.tolls; ++i) {
        Thing toll = drawShape(Thing::Toll);
        // Squaring favours the mild costs, which a route has most reason to cross.
        const double share = std::pow(dice.between(0, 1), 2);
        toll.cost =
            toWholeMillimetres(recipe.leastCost * std::pow(recipe.mostCost / recipe.leastCost, share));
        add(toll, dice.below(4) == 0);
    }
    map["features"] = nlohmann::json::parse(fmt::format("[{}]", fmt::join(features_, ",")));
    text_ = map.dump();
    INFO(text_);
    sea_.emplace(text_);
    for (const MapIsland& island : sea_->built().map.islands) {
        Thing& land = things_.emplace_back();
        for (const Ring& ring : island.rings) {
            land.rings.emplace_back();
            for (const Point corner : ring) land.rings.back().push_back(toMetres(corner));
        }
    }
}

std::string Scene::drawLand(unsigned seed) {
    const std::string sizes = fmt::format("[{}]", listedSize_);
    const auto outline = seed % 3 == 2 && frame_.unit >= 40 ? awkwardOutline(seed / 3, frame_) : std::nullopt;
    if (outline)
        return mapText(islandText("a", "Reef", textOf(*outline)),
                       R"({"routes": {"clearances": )" + sizes + "}}");
    return seed % 2 == 0 ? latticeMap(dice, frame_, dice.count(1, 9), sizes)
                         : raggedMap(dice, frame_, dice.count(1, 5), 9, sizes);
}

void Scene::add(const Thing& thing, bool isFeature) {
    things_.push_back(thing);
    if (isFeature) {
        features_.push_back(fmt::format(R"({{"id": "f{}", "kind": {}, {}}})", features_.size(),
                                        kindText(thing, dice.below(2) == 0), shapeText(thing)));
        return;
    }
    REQUIRE(put(obstacles_, std::uint32_t(placed_.size()), thing) == landbake::Status::Ok);
    placed_.push_back(thing);
}

/// Long and thin, at any angle.
Thing Scene::drawStrip() {
    const Vec2 centre{dice.between(5, 11), dice.between(5, 11)};
    const double angle = dice.between(0, std::numbers::pi);
    const Vec2 way{std::cos(angle), std::sin(angle)};
    const Vec2 along = way * dice.between(2, 4.9);
    const Vec2 across = leftOf(way) * dice.scale(0.01, 0.3);
    Thing strip{.rings = {{}}};
    for (const Vec2 corner : {along + across, across - along, (along + across) * -1, along - across})
        strip.rings[0].push_back(frame_.at(centre.x + corner.x, centre.z + corner.z));
    return strip;
}

/// Those on whole units touch the lattice's islands and each other.
Thing Scene::drawShape(Thing::Kind kind) {
    Thing thing;
    const bool mayBeRound = kind == Thing::Hazard || kind == Thing::Toll;
    const int form = dice.count(mayBeRound ? 0 : 2, 4);
    const int size = dice.count(1, 3);
    const int x = dice.count(size, 16 - size);
    const int z = dice.count(size, 16 - size);
    if (form == 0) thing = {.centre = frame_.at(x, z), .radius = size * frame_.unit / dice.count(1, 2)};
    if (form == 1)
        thing = {.centre = frame_.at(dice.between(3, 13), dice.between(3, 13)),
                 .radius = toWholeMillimetres(frame_.unit * dice.scale(0.1, 3))};
    if (form == 2)
        thing.rings = {{frame_.at(x - size, z - 1), frame_.at(x + 1, z - 1), frame_.at(x + 1, z + size),
                        frame_.at(x - size, z + size)}};
    if (form == 3) thing = drawStrip();
    if (form == 4) {
        thing.rings.emplace_back();
        for (int i = 0, corners = dice.count(4, 8); i < corners; ++i) {
            const double angle = 2 * std::numbers::pi * (i + dice.between(0, 0.6)) / corners;
            const double reach = size * dice.between(0.3, 1);
            thing.rings[0].push_back(frame_.at(x + reach * std::cos(angle), z + reach * std::sin(angle)));
        }
    }
    const double heading = dice.count(0, 7) * std::numbers::pi / 4;
    thing.side = {std::sin(heading), std::cos(heading)};
    thing.kind = kind;
    return thing;
}

double Scene::drawClearance(int turn) {
    if (turn % 2 == 0) return listedSize_;
    const std::size_t kind = dice.below(8);
    if (kind == 0) return 0;
    return toWholeMillimetres(kind == 1 ? dice.scale(0.001, 0.6) : frame_.unit * dice.scale(0.02, 0.8));
}

Vec2 Scene::drawPoint() {
    return dice.below(2) == 0 ? frame_.at(dice.count(0, 32) / 2.0, dice.count(0, 32) / 2.0)
                              : frame_.anywhere(dice);
}

std::optional<Vec2> Scene::drawPoint(double leastGap, double mostGap) {
    const SlowPilot pilot(things_, {});
    for (int i = 0; i < 2000; ++i) {
        const Vec2 point = drawPoint();
        const double gap = pilot.gap(point, point);
        if (gap > leastGap && gap < mostGap) return point;
    }
    return std::nullopt;
}

Vec2 Scene::drawClearPoint(double clearance) { return drawPoint(1.02 * clearance + 0.01).value(); }

Vec2 Scene::drawPointAtToll(double clearance) {
    const SlowPilot pilot(things_, {});
    for (int i = 0; i < 200; ++i) {
        const Thing& thing = things_[dice.below(things_.size())];
        const Vec2 from = drawPoint();
        const Vec2 to = drawPoint();
        const std::vector<double> crossings = thing.crossings(from, to);
        if (thing.kind != Thing::Toll || crossings.empty()) continue;
        const double off = dice.scale(0.001, 0.2) * (dice.below(2) == 0 ? 1 : -1);
        const Vec2 point = toMetres(toGrid(lerp(from, to, std::clamp(crossings[0] + off, 0.0, 1.0))));
        if (pilot.gap(point, point) > 1.02 * clearance + 0.01) return point;
    }
    return drawClearPoint(clearance);
}

std::string Scene::describe(const landbake::RouteRequest& request) const {
    std::vector<std::string> obstacles;
    obstacles.reserve(placed_.size());
    for (const Thing& thing : placed_) obstacles.push_back("{" + shapeText(thing) + "}");
    const Vec2 from = std::get<Vec2>(request.from.place);
    const Vec2 to = std::get<Vec2>(request.to.place);
    return fmt::format(
        "{}\n"
        R"({{"op": "route", "from": [{}, {}], "to": [{}, {}], "clearance": {}, "nearest": {}, "open": [], )"
        R"("avoidHazards": true, "obstacles": [{}]}})",
        text_, from.x, from.z, to.x, to.z, request.clearance.value(), request.nearest,
        fmt::join(obstacles, ", "));
}

}  // namespace baker::test
