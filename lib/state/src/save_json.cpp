// SPDX-License-Identifier: MIT
#include "save_json.hpp"

#include <nlohmann/json.hpp>

namespace landbake {
namespace detail {
namespace {

using Json = nlohmann::json;

/// Writing and copying a value recurse.
constexpr std::size_t deepestValue = 100;

Json parsed(std::string_view text, Status fault, std::size_t deepest) {
    if (text.size() > mostSaveBytes) throw Refusal{fault, "it is larger than the limit of 64 MiB"};
    // The parser would take a NUL for the end.
    if (text.find('\0') != std::string_view::npos)
        throw Refusal{fault, "it holds a NUL, so it is damaged, or is not UTF-8"};
    Json document;
    try {
        document = Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw Refusal{fault, error.byte > text.size()
                                 ? "it is cut short"
                                 : "it is not JSON, at byte " + std::to_string(error.byte)};
    } catch (const Json::out_of_range&) {
        throw Refusal{fault, "a number in it is too large"};
    }
    std::vector<std::pair<const Json*, std::size_t>> pending{{&document, 0}};
    while (!pending.empty()) {
        const auto [value, depth] = pending.back();
        pending.pop_back();
        if (!value->is_structured()) continue;
        if (depth == deepest) throw Refusal{fault, "it is nested deeper than the limit of 100"};
        for (const Json& inner : *value) pending.emplace_back(&inner, depth + 1);
    }
    return document;
}

/// A value of a save, which knows its place for a refusal.
class SaveValue {
public:
    SaveValue(const Json& value, std::string pointer) : value_(value), pointer_(std::move(pointer)) {}

    void require(bool holds, const char* what) const {
        if (!holds)
            throw Refusal{Status::DamagedSave, (pointer_.empty() ? "it" : pointer_) + " must be " + what};
    }

    /// A key that this version does not know would be lost by the next save.
    void requireKeys(std::initializer_list<std::string_view> keys) const {
        forEachMember([&](const std::string& key, const SaveValue& member) {
            if (std::find(keys.begin(), keys.end(), key) == keys.end())
                throw Refusal{Status::DamagedSave, member.pointer_ + " is not a key of a save"};
        });
    }

    bool has(const char* key) const { return value_.contains(key) && !value_[key].is_null(); }
    SaveValue operator[](const char* key) const {
        static const Json absent;
        return {value_.contains(key) ? value_[key] : absent, pointer_ + "/" + key};
    }

    std::string name() const {
        require(value_.is_string() && !value_.get_ref<const std::string&>().empty(), "a name");
        return value_;
    }
    std::int64_t whole(std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) const {
        require(value_.is_number_integer() &&
                    (!value_.is_number_unsigned() || value_.get<std::uint64_t>() <= INT64_MAX) &&
                    value_.get<std::int64_t>() >= least && value_.get<std::int64_t>() <= most,
                "a whole number within its range");
        return value_;
    }
    double amount() const {
        require(value_.is_number() && isAmount(value_), "a number from 0 up");
        return value_;
    }
    Vec2 point() const {
        require(isPair() && value_[0].is_number() && value_[1].is_number() && isOnMap({value_[0], value_[1]}),
                "a point on the map, [x, z]");
        return {value_[0], value_[1]};
    }
    GridCell cell() const {
        require(isPair(), "a cell, [x, z]");
        const auto part = [&](std::size_t i) {
            return static_cast<std::int32_t>(SaveValue(value_[i], pointer_).whole(INT32_MIN, INT32_MAX));
        };
        return {part(0), part(1)};
    }

    // What is absent is empty.

    template <class Read>
    auto list(const Read& read) const {
        require(value_.is_array() || value_.is_null(), "an array");
        std::vector<std::invoke_result_t<Read, const SaveValue&>> all;
        for (const Json& item : value_)
            all.push_back(std::invoke(read, SaveValue(item, pointer_ + "/" + std::to_string(all.size()))));
        return all;
    }
    Names names() const {
        const std::vector<std::string> all = list(&SaveValue::name);
        return {all.begin(), all.end()};
    }
    template <class Read>
    auto byName(const Read& read) const {
        ByName<std::invoke_result_t<Read, const SaveValue&>> all;
        if (value_.is_null()) return all;
        forEachMember([&](const std::string& key, const SaveValue& member) {
            member.require(!key.empty() && all.emplace(key, std::invoke(read, member)).second,
                           "given once, in any letter case, and have a name");
        });
        return all;
    }

private:
    bool isPair() const { return value_.is_array() && value_.size() == 2; }

    template <class Visit>
    void forEachMember(const Visit& visit) const {
        require(value_.is_object(), "an object");
        for (const auto& member : value_.items())
            visit(member.key(), SaveValue(member.value(), pointer_ + "/" + member.key()));
    }

    const Json& value_;
    std::string pointer_;
};

Building buildingIn(const SaveValue& node) {
    return {static_cast<std::uint32_t>(node["type"].whole(0, UINT32_MAX)), node["cell"].cell(),
            static_cast<std::uint32_t>(node["rotation"].whole(0, 3))};
}

Building readBuilding(const SaveValue& node) {
    node.requireKeys({"type", "cell", "rotation"});
    return buildingIn(node);
}

SavedGrid readGrid(const SaveValue& node) {
    node.requireKeys({"cellSize", "min", "max"});
    return {node["cellSize"].amount(), node["min"].point(), node["max"].point()};
}

OrphanedBuilding readOrphan(const SaveValue& node) {
    node.requireKeys({"type", "cell", "rotation", "grid"});
    return {buildingIn(node), readGrid(node["grid"])};
}

SavedMap readMap(const SaveValue& node) {
    node.requireKeys({"taken", "opened", "switches", "sold", "regions", "islands", "buildings", "grids",
                      "orphanedBuildings", "arrivals"});
    return {.taken = node["taken"].names(),
            .opened = node["opened"].names(),
            .switches = node["switches"].byName(&SaveValue::name),
            .sold = node["sold"].byName(&SaveValue::names),
            .regions = node["regions"].names(),
            .islands = node["islands"].names(),
            .buildings =
                node["buildings"].byName([](const SaveValue& island) { return island.list(readBuilding); }),
            .grids = node["grids"].byName(readGrid),
            .orphanedBuildings = node["orphanedBuildings"].byName(
                [](const SaveValue& island) { return island.list(readOrphan); }),
            .arrivals = node["arrivals"].names()};
}

Drop readDrop(const SaveValue& node) {
    node.requireKeys({"map", "position", "radius", "counter", "value"});
    return {node["map"].name(), node["position"].point(), node["radius"].amount(), node["counter"].name(),
            node["value"].whole()};
}

LeftActor readActor(const SaveValue& node) {
    node.requireKeys({"map", "kind", "position", "radius"});
    return {node["map"].name(), node["kind"].name(), node["position"].point(), node["radius"].amount()};
}

Json pairOf(Vec2 point) { return {point.x, point.z}; }

template <class Value, class Write>
Json objectOf(const ByName<Value>& values, const Write& write) {
    Json object = Json::object();
    for (const auto& [name, value] : values) object[name] = write(value);
    return object;
}

Json buildingToJson(const Building& b) {
    return {{"type", b.type}, {"cell", {b.cell.x, b.cell.z}}, {"rotation", b.rotation}};
}

Json townToJson(const std::vector<Building>& town) {
    Json array = Json::array();
    for (const Building& building : town) array.push_back(buildingToJson(building));
    return array;
}

Json gridToJson(const SavedGrid& grid) {
    return {{"cellSize", grid.cellSize}, {"min", pairOf(grid.min)}, {"max", pairOf(grid.max)}};
}

Json orphansToJson(const std::vector<OrphanedBuilding>& orphans) {
    Json array = Json::array();
    for (const auto& [building, grid] : orphans)
        array.emplace_back(buildingToJson(building))["grid"] = gridToJson(grid);
    return array;
}

Json mapToJson(const SavedMap& map) {
    Json object = {{"taken", map.taken},
                   {"opened", map.opened},
                   {"switches", map.switches},
                   {"sold", map.sold},
                   {"regions", map.regions},
                   {"islands", map.islands},
                   {"buildings", objectOf(map.buildings, townToJson)}};
    if (!map.grids.empty()) object["grids"] = objectOf(map.grids, gridToJson);
    if (!map.orphanedBuildings.empty())
        object["orphanedBuildings"] = objectOf(map.orphanedBuildings, orphansToJson);
    if (!map.arrivals.empty()) object["arrivals"] = map.arrivals;
    return object;
}

bool needsVersion2(const Saved& saved) {
    return saved.ship || std::any_of(saved.maps.begin(), saved.maps.end(), [](const auto& entry) {
               const SavedMap& map = entry.second;
               return !map.grids.empty() || !map.orphanedBuildings.empty() || !map.arrivals.empty();
           });
}

Json dropToJson(const Drop& drop) {
    return {{"map", drop.map},
            {"position", pairOf(drop.position)},
            {"radius", drop.radius},
            {"counter", drop.counter},
            {"value", drop.value}};
}

Json actorToJson(const LeftActor& actor) {
    return {{"map", actor.map},
            {"kind", actor.kind},
            {"position", pairOf(actor.position)},
            {"radius", actor.radius}};
}

std::string dumped(const Json& value, int indent = -1) {
    try {
        return value.dump(indent);
    } catch (const Json::type_error&) {
        throw Refusal{Status::BadText, "a name is not UTF-8"};
    }
}

}  // namespace

std::string checkedName(std::string_view name) {
    if (dumped(name).size() == 2) throw Refusal{Status::BadText, "a name is empty"};
    return std::string(name);
}

std::string checkedValue(std::string_view json) { return parsed(json, Status::BadText, deepestValue).dump(); }

std::string toJsonText(const Saved& saved) {
    Json document = {{"landbakeSave", needsVersion2(saved) ? 2 : 1},
                     {"flags", saved.flags},
                     {"revoked", saved.revoked},
                     {"counters", saved.counters},
                     {"place", nullptr},
                     {"checkpoint", nullptr},
                     {"drops", objectOf(saved.drops, dropToJson)},
                     {"actors", objectOf(saved.actors, actorToJson)},
                     {"maps", objectOf(saved.maps, mapToJson)},
                     {"game", parsed(saved.gameValue, Status::BadText, deepestValue)}};
    if (const auto& [map, position, forward] = saved.place; !map.empty())
        document["place"] = {{"map", map}, {"position", pairOf(position)}, {"forward", pairOf(forward)}};
    if (!saved.checkpoint.empty())
        document["checkpoint"] = {{"map", saved.checkpointMap}, {"id", saved.checkpoint}};
    if (saved.ship) document["ship"] = {{"radius", saved.ship->radius}, {"room", saved.ship->room}};
    std::string text = dumped(document, 1) + "\n";
    try {
        fromJsonText(text);
    } catch (Refusal& refusal) {
        refusal.status = Status::BadText;
        throw;
    }
    return text;
}

Saved fromJsonText(std::string_view text) {
    const Json document = parsed(text, Status::DamagedSave, deepestValue + 1);
    const SaveValue root(document, "");
    root.require(root.has("landbakeSave"), "a save, which has the key \"landbakeSave\"");
    if (const std::int64_t version = root["landbakeSave"].whole(1); version > saveVersion)
        throw Refusal{Status::NewerSave, "it has version " + std::to_string(version) +
                                             ", and this reader knows up to " + std::to_string(saveVersion)};
    root.requireKeys({"landbakeSave", "flags", "revoked", "counters", "place", "checkpoint", "drops",
                      "actors", "maps", "game", "ship"});
    Saved saved{.flags = root["flags"].names(),
                .revoked = root["revoked"].names(),
                .counters = root["counters"].byName([](const SaveValue& node) { return node.whole(); }),
                .drops = root["drops"].byName(readDrop),
                .actors = root["actors"].byName(readActor),
                .maps = root["maps"].byName(readMap),
                .gameValue = document.value("game", Json()).dump()};
    if (const SaveValue place = root["place"]; root.has("place")) {
        place.requireKeys({"map", "position", "forward"});
        saved.place = {place["map"].name(), place["position"].point(), place["forward"].point()};
    }
    if (const SaveValue checkpoint = root["checkpoint"]; root.has("checkpoint")) {
        checkpoint.requireKeys({"map", "id"});
        saved.checkpointMap = checkpoint["map"].name();
        saved.checkpoint = checkpoint["id"].name();
    }
    if (const SaveValue ship = root["ship"]; root.has("ship")) {
        ship.requireKeys({"radius", "room"});
        saved.ship = {ship["radius"].amount(), ship["room"].amount()};
    }
    return saved;
}

}  // namespace detail

Result<std::string> saveToJson(const Saved& saved, std::string* reason) noexcept {
    return detail::guarded([&] { return Result<std::string>{detail::toJsonText(saved)}; }, reason);
}

Result<Saved> saveFromJson(std::string_view json, std::string* reason) noexcept {
    return detail::guarded([&] { return Result<Saved>{detail::fromJsonText(json)}; }, reason);
}

}  // namespace landbake
