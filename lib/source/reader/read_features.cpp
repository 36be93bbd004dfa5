#include "source/reader/read_features.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"
#include "geometry/convex_pieces.hpp"
#include "geometry/rings.hpp"
#include "source/reader/names.hpp"
#include "source/reader/read_rings.hpp"

namespace baker {
namespace {

const Json& featureKeys() { return definition("feature")["properties"]; }

bool takesKey(const std::string& kind, const std::string& key) { return isTakenBy(featureKeys()[key], kind); }

/// A word's place in the schema's list for its key, which has the order of the enum.
template <class Enum>
Enum wordIn(const Json& values, const char* key, std::ptrdiff_t first = 0) {
    if (!values.contains(key)) return Enum{};
    const Json& words = featureKeys()[key]["enum"];
    return static_cast<Enum>(first + (std::find(words.begin(), words.end(), values[key]) - words.begin()));
}

FeatureRules toRules(const Json& v) {
    const auto number = [&](const char* key) { return v.value(key, 0.0); };
    const auto direction = [&](const char* key) { return v.contains(key) ? directionAt(v[key]) : Vec2{}; };
    return {.forward = direction("heading"),
            .side = direction("side"),
            .value = v.value("value", std::int64_t{0}),
            .reach = number("reach"),
            .height = number("height"),
            .damage = number("damage"),
            .hint = number("hint"),
            .warning = number("warning"),
            .falling = number("falling"),
            .returns = number("returns"),
            .speed = number("speed"),
            .wait = number("wait"),
            .friction = number("friction"),
            .bounce = number("bounce"),
            .on = wordIn<Trigger>(v, "on", 1),
            .mode = wordIn<landbake::MoverMode>(v, "mode"),
            .returnTo = wordIn<landbake::ReturnTo>(v, "returnTo"),
            .isStart = v.value("start", false),
            .isHeld = v.value("held", false),
            .isSolid = v.value("solid", false)};
}

/// The middle of its box or, where that is outside it, of its largest convex piece.
Point pointWithin(const Ring& polygon) {
    const Point middle = toGrid(Box::of(polygon).centre());
    if (covers(polygon, middle)) return middle;
    const Ring piece =
        std::ranges::max(convexPieces(std::span(&polygon, 1), polygon.size()).value_or(Polygon{polygon}), {},
                         [](const Ring& ring) { return areaOf(ring); });
    Vec2 sum;
    for (const Point corner : piece) sum = sum + toMetres(corner);
    return toGrid(sum * (1 / static_cast<double>(piece.size())));
}

/// A map goes by its file's name, which people also write whole.
std::string withoutExtension(std::string map) {
    for (const std::string_view ending : {".json", ".jsonc"}) {
        if (lowerCase(map).ends_with(ending)) map.resize(map.size() - ending.size());
    }
    return map;
}

/// For an entry that passes the schema.
class FeatureReader {
public:
    FeatureReader(const Field& entry, Diagnostics& diagnostics)
        : entry_(entry),
          kind_(*entry["kind"]),
          id_(shortened(entry["id"]->get<std::string>())),
          diagnostics_(diagnostics) {}

    MapFeature read() {
        fillInValues();
        checkEffects();
        MapFeature feature{entry_.pointer(), *entry_["id"], wordIn<FeatureKind>(values_, "kind")};
        readShape(feature);
        readNames(feature);
        feature.rules = toRules(values_);
        readCost(feature);
        if (values_.contains("path")) readPath(feature);
        if (values_.contains("items")) readItems(feature);
        if (entry_["properties"].isGiven()) feature.properties = entry_["properties"]->dump();
        for (const char* key : {"id", "properties", "allow"}) values_.erase(key);
        feature.json = values_.dump();
        return feature;
    }

private:
    void refuse(const Field& place, const std::string& fault, std::string hint) {
        diagnostics_.push_back({code::schema,
                                {place.pointer()},
                                fmt::format("the {} {} {}", kind_, id_, fault),
                                std::move(hint)});
    }

    void ignore(const std::string& key, const std::string& reason, std::string hint) {
        if (entry_[key].isGiven())
            diagnostics_.push_back({code::noEffect,
                                    {entry_[key].pointer(), true},
                                    fmt::format("{} {}, so {} does nothing", id_, reason, key),
                                    std::move(hint)});
        values_.erase(key);
    }

    void fillInValues() {
        static const Json defaults = defaultsOf(definition("feature"));
        const Json& presets = definition("feature")["x-presets"];
        for (const auto& member : defaults.items()) {
            if (takesKey(kind_, member.key())) values_[member.key()] = member.value();
        }
        values_.update(presets.value(kind_, Json::object()));
        if (const Field preset = entry_["preset"]; preset.isGiven() && takesKey(kind_, "preset")) {
            const Json& changes = presets[preset->get<std::string>()];
            const auto members = changes.items();
            if (std::any_of(members.begin(), members.end(),
                            [&](const auto& member) { return !takesKey(kind_, member.key()); }))
                refuse(preset, fmt::format("has the preset {}, which is for another kind", preset->dump()),
                       featureKeys()["preset"]["description"]);
            values_.update(changes);
        }
        for (const auto& member : entry_->items()) {
            if (takesKey(kind_, member.key())) {
                values_[member.key()] = member.value();
                continue;
            }
            ignore(member.key(), "is a " + kind_,
                   "it is for a " + listed(featureKeys()[member.key()]["x-kinds"], 9));
        }
        const std::string needed = definition("feature")["x-required"].value(kind_, "");
        const Json given = needed.empty() ? Json(true) : values_.value(needed, Json(""));
        if (given.is_string() && trimmed(given.get<std::string>()).empty())
            refuse(entry_, fmt::format("has no \"{}\"", needed),
                   "add it. " + featureKeys()[needed]["description"].get<std::string>());
    }

    void readShape(MapFeature& feature) {
        if (values_.contains("at") == values_.contains("polygon"))
            return refuse(entry_,
                          values_.contains("at") ? R"(has both "at" and "polygon")" : R"(has no "at")",
                          kind_ == "spawn" ? R"(give it an "at")"
                                           : R"(give it an "at" for a circle, or else a "polygon")");
        if (values_.contains("polygon")) {
            ignore("radius", "is a polygon", R"(remove it, or use "reach")");
            feature.polygon = readOutline(entry_, id_, diagnostics_).value_or(Ring());
            if (!feature.polygon.empty()) feature.at = pointWithin(feature.polygon);
            return;
        }
        feature.at = toPoint(values_["at"]);
        // Queries, routes and colliders must agree on a barrier's outline to the millimetre.
        if (feature.kind == FeatureKind::Barrier) {
            feature.polygon = ringRound(feature.at, values_["radius"]);
        } else {
            feature.radius = toMillimetres(values_.value("radius", 0.0));
        }
    }

    std::string name(const char* key) {
        return values_.contains(key) ? readName(entry_[key], diagnostics_) : "";
    }

    void readNames(MapFeature& feature) {
        feature.to = name("to");
        feature.map = withoutExtension(name("map"));
        feature.needs = name("needs");
        feature.signal = name("signal");
        feature.grants = name("grants");
        feature.counter = name("counter");
        feature.tag = name("tag");
        if (feature.tag.empty()) feature.tag = values_.value("tag", "");
        feature.style = values_.value("style", "");
        const bool isCoins = feature.counter.empty() && (feature.grants.empty() || entry_["value"].isGiven());
        if (feature.kind == FeatureKind::Pickup && isCoins) values_["counter"] = feature.counter = "coins";
        if (feature.counter.empty()) values_.erase("value");
        const Field actors = entry_["actors"];
        for (std::size_t i = 0; i < actors.size() && values_.contains("actors"); ++i)
            feature.actors.push_back(readName(actors.element(i), diagnostics_));
    }

    void readCost(MapFeature& feature) {
        if (feature.polygon.empty() && values_.contains("at") && feature.radius == 0)
            ignore("cost", "has no area", "give it a radius");
        feature.cost = values_.value("cost", 0.0);
        if (feature.cost == 0 || feature.kind != FeatureKind::Hazard || feature.rules.damage > 0) return;
        diagnostics_.push_back(
            {code::deadlyCost,
             {entry_["cost"].pointer(), true},
             fmt::format("the hazard {} kills at once, but its cost lets routes lead through it", id_),
             R"(give it a "damage", or remove the cost so that routes go round it)"});
    }

    void readPath(MapFeature& feature) {
        std::vector<Point>& path = feature.path = {feature.at};
        for (const Json& point : values_["path"]) path.push_back(toPoint(point));
        path.erase(std::unique(path.begin(), path.end()), path.end());
        if (feature.rules.mode == landbake::MoverMode::Loop && path.size() > 1 && path.back() == path.front())
            path.pop_back();
        if (path.size() == 1) ignore("path", "is there already", "add a point for it to go to");
    }

    void readItems(MapFeature& feature) {
        const Field items = entry_["items"];
        checkIds(items, "item", diagnostics_);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Field given = items.element(i);
            Json& item = values_["items"][i] = defaultsOf(definition("shopItem"));
            item.update(*given);
            const auto nameAt = [&](const char* key) { return readName(given[key], diagnostics_); };
            const std::string currency = nameAt("currency");
            feature.items.push_back({.id = item["id"],
                                     .currency = currency.empty() ? "coins" : currency,
                                     .needs = nameAt("needs"),
                                     .grants = nameAt("grants"),
                                     .counter = nameAt("counter"),
                                     .price = item["price"],
                                     .value = item["value"],
                                     .isOnce = item["once"]});
        }
    }

    void checkEffects() {
        if (kind_ == "barrier" && values_["solid"] == false) {
            for (const char* key : {"on", "needs", "signal", "side"})
                ignore(key, "is always open", "remove it, or make the barrier solid");
        }
        if (kind_ == "barrier" && !values_.contains("on")) {
            for (const char* key : {"warning", "falling", "returns", "actors"})
                ignore(key, "is never set off", R"(add "on", or remove it)");
        }
        if (!values_.value("held", false)) return;
        if (values_["on"] == "touch")
            return ignore("returns", "is on only while it is held", "remove one of the two");
        ignore("held", "is not set off by touch", R"(use "returns" for a switch that goes off by itself)");
    }

    const Field& entry_;
    std::string kind_, id_;
    Json values_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::optional<MapFeature> readFeature(const Field& entry, Diagnostics& diagnostics) {
    if (!entry.isUsable()) return std::nullopt;
    Diagnostics found;
    MapFeature feature = FeatureReader(entry, found).read();
    const bool isSound = countOf(Severity::Error, found) == 0;
    append(diagnostics, std::move(found));
    return isSound ? std::optional(std::move(feature)) : std::nullopt;
}

std::vector<MapRegion> readRegions(const Field& regions, Diagnostics& diagnostics) {
    checkIds(regions, "region", diagnostics);
    std::vector<MapRegion> all;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const Field entry = regions.element(i);
        if (!entry.isUsable()) continue;
        const std::string id = *entry["id"];
        if (std::optional<Ring> polygon = readOutline(entry, shortened(id), diagnostics))
            all.push_back({entry.pointer(), id, std::move(*polygon)});
    }
    return all.size() == regions.size() ? all : std::vector<MapRegion>();
}

}  // namespace baker
