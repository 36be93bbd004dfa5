#include "random_world.hpp"

#include <nlohmann/json.hpp>

#include "base/plane.hpp"
#include "support/dice.hpp"

namespace baker::test {
namespace {

using nlohmann::json;

/// Metres: the side of a basin, and half the thickness of the wall between two.
constexpr double basinSide = 160, wallHalf = 12;

json pointAt(Vec2 at) { return {std::round(at.x), std::round(at.z)}; }

/// With sides along `way` and across it.
json boxRound(Vec2 centre, Vec2 way, double along, double across) {
    json corners = json::array();
    for (const auto& [a, b] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
        corners.push_back(pointAt(centre + way * (a * along) + leftOf(way) * (b * across)));
    return corners;
}

class WorldMaker {
public:
    WorldMaker(unsigned seed, const std::vector<std::string>& allowed) : dice_(seed), allowed_(allowed) {}

    std::vector<std::string> make() {
        for (int i = dice_.count(0, 3) == 0 ? 2 : 1; i > 0; --i)
            maps_.push_back({dice_.count(2, 3), dice_.count(1, 2)});
        for (map_ = 0; map_ < maps_.size(); ++map_) makeBasins();
        here_ = {0, 0, 0};
        add(here_, "spawn", {{"start", true}, {"at", pointAt(centreOf(here_))}});
        if (maps_.size() > 1) addPortal(anyBasin(0), {1, 0, 0}, {});
        if (maps_.size() > 1) addPortal(anyBasin(1), anyBasin(0), {});
        for (map_ = 0; map_ < maps_.size(); ++map_) fillBasins();
        std::vector<std::string> texts;
        for (const Draft& map : maps_) {
            const double radius = dice_.count(2, 8);
            // The routes are for a random player, who must keep clear of where rounding decides.
            const json settings = {{"routes", {{"clearances", {radius * 1.05 + 0.1}}}},
                                   {"player", {{"radius", radius}, {"speed", dice_.count(6, 14)}}},
                                   {"gameFlags", {"born"}},
                                   {"gameCounters", {"wages"}}};
            texts.push_back(
                json{{"settings", settings}, {"islands", map.islands}, {"features", map.features}}.dump(1));
        }
        return texts;
    }

private:
    struct Draft {
        int columns = 0, rows = 0;
        json islands = json::array(), features = json::array();
    };
    struct Basin {
        std::size_t map = 0;
        int column = 0, row = 0;
    };

    bool oneIn(int count) { return dice_.count(1, count) == 1; }
    std::string newName(const std::string& stem) { return stem + std::to_string(++names_); }
    static Vec2 centreOf(Basin basin) { return Vec2{basin.column + 0.5, basin.row + 0.5} * basinSide; }
    Vec2 spotIn(Basin basin) {
        return centreOf(basin) + Vec2{dice_.between(-66, 66), dice_.between(-66, 66)};
    }
    Basin anyBasin(std::size_t map) {
        return {map, dice_.count(0, maps_[map].columns - 1), dice_.count(0, maps_[map].rows - 1)};
    }
    /// Mostly where a designer would put a key.
    Basin keyBasin() { return oneIn(3) ? anyBasin(dice_.below(maps_.size())) : here_; }

    void addIsland(json polygon, json more = json::object()) {
        more.update({{"id", newName("isle")},
                     {"size", "Reef"},
                     {"polygon", std::move(polygon)},
                     {"allow", allowed_}});
        more["allow"].push_back("overlap");
        maps_[map_].islands.push_back(std::move(more));
    }

    std::string add(Basin basin, const std::string& kind, json more) {
        if (!more.contains("at") && !more.contains("polygon")) {
            if (oneIn(5)) {
                more["polygon"] = boxRound(spotIn(basin), {0.6, 0.8}, dice_.count(3, 25), dice_.count(3, 8));
            } else {
                more.update({{"at", pointAt(spotIn(basin))}, {"radius", dice_.count(1, 12)}});
            }
        }
        more.update({{"id", newName(kind)}, {"kind", kind}, {"allow", allowed_}});
        return maps_[basin.map].features.emplace_back(std::move(more))["id"];
    }

    void makeBasins() {
        const Vec2 half = Vec2{1.0 * maps_[map_].columns, 1.0 * maps_[map_].rows} * (basinSide / 2);
        addIsland(boxRound(half, {1, 0}, half.x + 40, half.z + 40),
                  {{"holes", {boxRound(half, {1, 0}, half.x, half.z)}}});
    }

    void fillBasins() {
        for (int row = 0; row < maps_[map_].rows; ++row) {
            for (int column = 0; column < maps_[map_].columns; ++column) {
                here_ = {map_, column, row};
                if (column + 1 < maps_[map_].columns) addWall({1, 0});
                if (row + 1 < maps_[map_].rows) addWall({0, 1});
                addPrizes();
            }
        }
    }

    void addPrizes() {
        add(here_, "pickup", {{"value", dice_.count(1, 30)}});
        if (oneIn(6)) add(here_, "checkpoint", json::object());
        if (oneIn(8)) add(here_, "pickup", {{"needs", newFlag()}});
        if (oneIn(8)) add(here_, "hazard", oneIn(2) ? json{{"damage", 3}} : json::object());
        if (oneIn(10)) addPortal(here_, anyBasin(dice_.below(maps_.size())), lock());
        if (oneIn(10)) add(here_, "shop", {{"items", {{{"id", "hat"}, {"price", dice_.count(1, 60)}}}}});
        if (oneIn(10)) {
            const json at = pointAt(spotIn(here_));
            add(here_, "pickup", {{"at", at}, {"radius", 2}});
            add(here_, oneIn(2) ? "barrier" : "hazard",
                {{"at", at}, {"radius", dice_.count(8, 20)}, {"signal", newSignal()}});
        }
        if (!oneIn(6)) return;
        addIsland(boxRound(centreOf(here_) + Vec2{0, 45}, {1, 0}, 15, 8),
                  {{"cityId", newName("city")},
                   {"turrets", {{"count", 0}}},
                   {"anchors", {{{"edge", 0}, {"type", "Dock"}}}}});
    }

    std::string newFlag() {
        if (oneIn(12)) return "born";
        std::string flag = newName("flag");
        json item = {{"id", "key"}, {"price", dice_.count(0, 30)}, {"grants", flag}, {"once", oneIn(2)}};
        const int way = dice_.count(0, 7);
        if (way == 0) item["currency"] = "wages";
        if (way == 1) {
            item.update({{"currency", "gems"}, {"price", dice_.count(1, 4)}});
            add(keyBasin(), "shop",
                {{"items", {{{"id", "gem"}, {"price", dice_.count(1, 8)}, {"counter", "gems"}}}}});
        }
        add(keyBasin(), way < 4 ? "shop" : "pickup",
            way < 4 ? json{{"items", {item}}} : json{{"grants", flag}});
        return flag;
    }

    json trigger() {
        json rules = json::object();
        if (oneIn(2)) rules = {{"on", oneIn(2) ? "hit" : "use"}, {"reach", dice_.count(2, 50)}};
        if (oneIn(6)) rules["side"] = 90 * dice_.count(0, 3);
        return rules;
    }

    std::string newSignal() {
        if (!signals_.empty() && oneIn(8)) return signals_[dice_.below(signals_.size())];
        std::string signal = signals_.emplace_back(newName("signal"));
        for (int i = oneIn(4) ? 2 : 1; i > 0; --i) {
            json rules = trigger();
            const int way = dice_.count(0, 6);
            if (way < 3) rules["returns"] = std::round(dice_.scale(2, 60));
            if (way == 3) rules = {{"held", true}, {"actors", {oneIn(3) ? "player" : "decoy"}}};
            rules["signal"] = signal;
            add(keyBasin(), "switch", rules);
        }
        return signal;
    }

    json lock() {
        const int way = dice_.count(0, 2);
        return way == 0   ? json::object()
               : way == 1 ? json{{"needs", newFlag()}}
                          : json{{"signal", newSignal()}};
    }

    void addPortal(Basin from, Basin to, json more) {
        more["to"] =
            add(to, "spawn",
                {{"at", pointAt(centreOf(to) + Vec2{dice_.between(-40, 40), dice_.between(-40, 10)})}});
        if (to.map != from.map) more["map"] = std::to_string(to.map);
        add(from, "portal", std::move(more));
    }

    /// Between this basin and the next one `way`, with a channel through it.
    void addWall(Vec2 way) {
        const Vec2 middle = centreOf(here_) + way * (basinSide / 2);
        const double shift = dice_.count(-30, 30);
        const double half = oneIn(15) ? 1 : dice_.count(16, 30);
        for (const double side : {-1.0, 1.0}) {
            const double near = shift + side * half;
            const double far = side * (basinSide / 2 + 5);
            addIsland(
                boxRound(middle + leftOf(way) * ((near + far) / 2), way, wallHalf, std::abs(far - near) / 2));
        }
        fillChannel(middle + leftOf(way) * shift, way, half + 6);
    }

    void fillChannel(Vec2 centre, Vec2 way, double half) {
        json rules = {{"polygon", boxRound(centre, way, dice_.count(1, 8), half)}};
        const int heading = (way.x > 0 ? 270 : 180) + (oneIn(4) ? -180 : 0);
        switch (dice_.count(0, 11)) {
            case 0: return;
            case 1: rules["side"] = heading; break;
            case 2: rules["preset"] = oneIn(2) ? "crumbling" : "falseWall"; break;
            case 3:
                rules.update({{"on", oneIn(2) ? "hit" : "use"},
                              {"reach", dice_.count(1, 30)},
                              {"returns", dice_.count(0, 2)}});
                if (oneIn(3)) rules["side"] = heading;
                if (oneIn(3)) rules["needs"] = newFlag();
                break;
            case 4:
            case 5: rules["needs"] = newFlag(); break;
            case 6: rules.update(lock()); return addPortal(here_, anyBasin(map_), rules);
            case 7:
                rules["signal"] = newSignal();
                add(here_, "hazard", rules);
                return;
            case 8: add(here_, "hazard", rules); return addFerry(centre, way, half - 6);
            default: rules["signal"] = newSignal();
        }
        add(here_, "barrier", rules);
        if (oneIn(10)) addFerry(centre, way, half - 6);
    }

    void addFerry(Vec2 centre, Vec2 way, double widest) {
        const Vec2 start = centre - way * dice_.count(15, 50);
        json rules = {{"path", {pointAt(centre + way * dice_.count(15, 50))}},
                      {"speed", dice_.count(2, 15)},
                      {"wait", dice_.count(0, 5)}};
        const double width = std::min(widest, dice_.between(3, 15));
        rules.update(oneIn(3) ? json{{"polygon", boxRound(start, way, 8, width)}}
                              : json{{"at", pointAt(start)}, {"radius", std::floor(width)}});
        if (oneIn(4)) rules["signal"] = newSignal();
        if (oneIn(4)) rules["mode"] = "once";
        add(here_, "mover", rules);
    }

    Dice dice_;
    const std::vector<std::string>& allowed_;
    std::vector<Draft> maps_;
    std::size_t map_ = 0;
    Basin here_;
    std::vector<std::string> signals_;
    int names_ = 0;
};

}  // namespace

std::vector<std::string> randomWorld(unsigned seed, const std::vector<std::string>& allowed) {
    return WorldMaker(seed, allowed).make();
}

}  // namespace baker::test
