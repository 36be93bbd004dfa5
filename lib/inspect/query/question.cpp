#include "inspect/query/question.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"

namespace baker {
namespace {

[[noreturn]] void refuse(std::string_view key, std::string_view fault) {
    throw BadQuestion(fmt::format("\"{}\" {}", key, fault));
}

bool isPair(const OrderedJson& value) {
    return value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number();
}

}  // namespace

void Question::check(landbake::Status status) {
    if (status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    if (isError(status)) throw BadQuestion(describe(status));
}

bool Question::has(std::string_view key) const { return members_.contains(key) && !members_[key].is_null(); }

const OrderedJson& Question::member(std::string_view key) const {
    if (!has(key)) refuse(key, "is missing");
    return members_[key];
}

Vec2 Question::pair(std::string_view key) const {
    const OrderedJson& value = member(key);
    if (!isPair(value)) refuse(key, "must be two numbers, x and z");
    return {value[0].get<double>(), value[1].get<double>()};
}

landbake::RouteEnd Question::routeEnd(std::string_view key) const {
    if (member(key).is_string()) {
        const auto& text = member(key).get_ref<const std::string&>();
        const landbake::Result<landbake::Harbor> city = world.harbor(text);
        if (!city)
            refuse(key, fmt::format("is \"{}\", which is no harbour's city id, and no point: that is [x, z], "
                                    "or x,z as an argument",
                                    shortened(text)));
        if (!city->spawn()) refuse(key, fmt::format("is {}, which has no spawn point", city->cityId()));
        return *city;
    }
    const Vec2 given = pair(key);
    if (isError(world.contains(given).status))
        refuse(key, "must be within 500,000 m of the origin on each axis");
    return given;
}

Vec2 Question::point(std::string_view key) const {
    const landbake::RouteEnd end = routeEnd(key);
    const auto* city = std::get_if<landbake::Harbor>(&end.place);
    return city != nullptr ? *city->spawn() : std::get<Vec2>(end.place);
}

double Question::amount(std::string_view key) const {
    const OrderedJson& value = member(key);
    if (!value.is_number() || value.get<double>() < 0) refuse(key, "must be a number, and not negative");
    return value.get<double>();
}

landbake::Random Question::random() const {
    const OrderedJson& seed = member("seed");
    if (seed.is_number_integer()) return {seed.get<std::uint64_t>()};
    // Beyond 2^53 a double no longer holds every whole number.
    if (!seed.is_number() || seed != std::trunc(seed.get<double>()) || std::abs(seed.get<double>()) > 0x1p53)
        refuse("seed", "must be a whole number of at most 64 bits");
    return {static_cast<std::uint64_t>(seed.get<std::int64_t>())};
}

landbake::Harbor Question::harbor(std::string_view key) const {
    if (!member(key).is_string()) refuse(key, "must be a city id, in double quotes");
    const auto& cityId = member(key).get_ref<const std::string&>();
    const landbake::Result<landbake::Harbor> found = world.harbor(cityId);
    if (!found) refuse(key, fmt::format("is \"{}\", but no harbour has that city id", shortened(cityId)));
    return *found;
}

const std::string& Question::name(std::string_view key) const {
    if (!member(key).is_string()) refuse(key, "must be a name, in double quotes");
    return member(key).get_ref<const std::string&>();
}

Vec3 Question::triple(std::string_view key) const {
    const OrderedJson& value = member(key);
    if (!value.is_array() || value.size() != 3 ||
        !std::all_of(value.begin(), value.end(), [](const OrderedJson& v) { return v.is_number(); }))
        refuse(key, "must be three numbers, x, y and z");
    return {value[0].get<double>(), value[1].get<double>(), value[2].get<double>()};
}

landbake::BuildGrid Question::buildGrid(std::string_view key) const {
    const std::string id = lowerCase(name(key));
    for (const landbake::Terrain terrain : world.terrains()) {
        if (terrain.buildGrid() && lowerCase(terrain.island().id()) == id) return *terrain.buildGrid();
    }
    refuse(key, fmt::format("is \"{}\", but no island with a buildGrid has that id", shortened(name(key))));
}

landbake::BuildingType Question::buildingType(std::string_view key) const {
    const landbake::Result<landbake::BuildingType> found = world.buildingType(name(key));
    if (!found) refuse(key, fmt::format("is \"{}\", but {}", shortened(name(key)), describe(found.status)));
    return *found;
}

std::uint32_t Question::rotation() const {
    if (!has("rotation")) return 0;
    for (const std::uint32_t turns : {0U, 1U, 2U, 3U}) {
        if (member("rotation") == turns) return turns;
    }
    refuse("rotation", "must be 0, 1, 2 or 3 quarter turns");
}

std::vector<landbake::Building> Question::buildings() const {
    constexpr std::string_view form =
        R"(must be a list such as [{"type": "House", "cell": [4, -2], "rotation": 1}])";
    if (!has("buildings")) return {};
    if (!member("buildings").is_array()) refuse("buildings", form);
    std::vector<landbake::Building> all;
    for (const OrderedJson& entry : member("buildings")) {
        const Question one(world, scratch, entry);
        if (!entry.is_object() || entry.size() > (entry.contains("rotation") ? 3 : 2))
            refuse("buildings", form);
        const Vec2 cell = one.pair("cell");
        if (cell != Vec2{std::trunc(cell.x), std::trunc(cell.z)} || length(cell) > 1e9)
            refuse("cell", "must be two whole numbers, of a cell on the map");
        all.push_back({one.buildingType("type").id(),
                       {static_cast<std::int32_t>(cell.x), static_cast<std::int32_t>(cell.z)},
                       one.rotation()});
    }
    return all;
}

std::vector<std::string> Question::names(std::string_view key) const {
    if (!has(key)) return {};
    const OrderedJson& list = member(key);
    if (!list.is_array() ||
        !std::all_of(list.begin(), list.end(), [](const OrderedJson& v) { return v.is_string(); }))
        refuse(key, R"(must be a list of ids, such as ["a", "b"])");
    return list;
}

landbake::Feature Question::feature(std::string_view key) const {
    const landbake::Result<landbake::Feature> found = world.feature(name(key));
    if (!found) refuse(key, fmt::format("is \"{}\", but no feature has that id", shortened(name(key))));
    return *found;
}

std::vector<std::uint32_t> Question::loaded() const {
    const std::vector<std::string> ids = names("loaded");
    std::set<std::string_view, NameOrder> missing(ids.begin(), ids.end());
    std::vector<std::uint32_t> places;
    for (std::uint32_t i = 0; i < world.regions().size() && !missing.empty(); ++i) {
        if (missing.erase(world.regions()[i].id()) > 0) places.push_back(i);
    }
    if (!missing.empty())
        refuse("loaded", fmt::format("has \"{}\", but no region has that id", shortened(*missing.begin())));
    return places;
}

bool Question::flag(std::string_view key) const {
    if (!has(key)) return false;
    if (!member(key).is_boolean()) refuse(key, "must be true or false");
    return member(key);
}

std::vector<landbake::Passage> Question::passages() const {
    std::vector<landbake::Passage> all;
    if (!has("open") && !has("avoidHazards")) {
        all.resize(world.features().size(), landbake::Passage::Open);
        return all;
    }
    for (const std::string& id : names("open")) {
        const landbake::Result<landbake::Feature> found = world.feature(id);
        if (!found || (found->kind() != FeatureKind::Barrier && found->kind() != FeatureKind::Hazard))
            refuse("open", fmt::format("has \"{}\", but no barrier or hazard has that id", shortened(id)));
        while (all.size() <= found->index()) all.push_back(world.features()[all.size()].passage());
        const bool isOneWay = found->passage(true, true, true) == landbake::Passage::OneWay;
        all[found->index()] = isOneWay ? landbake::Passage::OneWay : landbake::Passage::Open;
    }
    return all;
}

std::vector<Vec2> Question::polygon() const {
    const OrderedJson& list = member("polygon");
    if (!list.is_array()) refuse("polygon", "must be a list of points, such as [[0, 0], [9, 0], [0, 9]]");
    std::vector<Vec2> corners;
    for (const OrderedJson& corner : list) {
        if (!isPair(corner) || !isOnMap(Vec2{corner[0], corner[1]}))
            refuse(
                "polygon",
                fmt::format("has a corner, at [{}], that is not two numbers within 500,000 m of the origin",
                            corners.size()));
        corners.push_back({corner[0], corner[1]});
    }
    return corners;
}

double Question::cost() const {
    if (!has("cost")) return 0;
    const OrderedJson& value = member("cost");
    if (!value.is_number() || value < landbake::leastCost || value > landbake::greatestCost)
        refuse("cost", "must be a number from 0.1 to 1,000; leave it out for an obstacle that blocks");
    return value;
}

void Question::putInto(landbake::SeaObstacles& obstacles, std::uint32_t id) const {
    constexpr std::string_view form =
        R"(an obstacle has "at" and "radius", or else "polygon", and may have "cost")";
    if (!members_.is_object() || has("at") == has("polygon")) throw BadQuestion(std::string(form));
    const bool isCircle = has("at");
    for (const auto& entry : members_.items()) {
        const std::string& key = entry.key();
        const bool belongs = key == "cost" || (isCircle ? key == "at" || key == "radius" : key == "polygon");
        if (!belongs && has(key)) refuse(shortened(key), fmt::format("does not belong here: {}", form));
    }
    const double weight = cost();
    const Vec2 center = isCircle ? point("at") : Vec2{};
    const landbake::Status status = isCircle ? obstacles.putCircle(id, center, amount("radius"), weight)
                                             : obstacles.putPolygon(id, polygon(), weight);
    if (status == landbake::Status::BadAmount) refuse("radius", "must be at most 250,000 m");
    check(status);
}

landbake::SeaObstacles Question::obstacles() const {
    landbake::SeaObstacles all;
    if (!has("obstacles")) return all;
    if (!member("obstacles").is_array())
        refuse("obstacles", R"(must be a list such as [{"at": [0, 0], "radius": 9}])");
    std::uint32_t place = 0;
    try {
        for (const OrderedJson& entry : member("obstacles")) {
            Question(world, scratch, entry).putInto(all, place);
            ++place;
        }
    } catch (const BadQuestion& fault) {
        throw BadQuestion(fmt::format("obstacles[{}]: {}", place, fault.what()));
    }
    return all;
}

std::optional<landbake::Mask> Question::mask() const {
    if (!has("open") && !has("avoidHazards") && !has("obstacles")) return std::nullopt;
    const bool avoidsHazards = flag("avoidHazards");
    passages_ = passages();
    obstacles_ = obstacles();
    return landbake::Mask{passages_, avoidsHazards, &obstacles_};
}

}  // namespace baker
