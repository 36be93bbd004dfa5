#include "source/import/joining.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/wording.hpp"
#include "source/import/drawn_rings.hpp"
#include "source/import/landmasses.hpp"
#include "source/import/properties.hpp"

namespace baker {
namespace {

/// What one feature gives to a landmass.
struct LandShare {
    std::size_t feature = 0;
    double area = 0;
    bool hasLargestShape = false;  ///< Whether the feature's largest shape, which gets its city, is here.
};

struct JoinedLand {
    DrawnShape shape;
    std::vector<LandShare> shares;  ///< In the file's order.
};

double outlineAreaOf(const DrawnShape& shape) { return std::abs(areaWoundBy(shape.parts.front().front())); }

/// Takes the shapes out of the drawing.
std::vector<JoinedLand> takeLandmasses(Drawing& drawing) {
    const std::vector<std::size_t> numbers = landmassNumbersOf(drawing);
    auto number = numbers.begin();
    std::map<std::size_t, std::size_t> indexOfNumber;
    std::vector<JoinedLand> lands;
    for (std::size_t feature = 0; feature < drawing.features.size(); ++feature) {
        std::vector<DrawnShape> shapes = std::exchange(drawing.features[feature].shapes, {});
        const DrawnShape* largest = &*std::ranges::max_element(shapes, {}, outlineAreaOf);
        for (DrawnShape& shape : shapes) {
            const auto [entry, isNew] = indexOfNumber.emplace(*number++, lands.size());
            if (isNew) lands.push_back({{shape.pointer, {}}, {}});
            JoinedLand& land = lands[entry->second];
            if (isNew || land.shares.back().feature != feature) land.shares.push_back({feature});
            land.shares.back().area += outlineAreaOf(shape);
            land.shares.back().hasLargestShape |= &shape == largest;
            land.shape.parts.push_back(std::move(shape.parts.front()));
        }
    }
    return lands;
}

/// Puts first the share that names the island: of the named ones with at least half the area of the largest
/// of those, the first by name. To go by area alone would let any edit rename an island of like cells.
void putLeaderFirst(std::vector<LandShare>& shares, const Drawing& drawing) {
    std::vector<std::optional<TextProperty>> names;
    double largest = 0;
    for (const LandShare& share : shares) {
        if (names.emplace_back(nameOf(drawing.features[share.feature])))
            largest = std::max(largest, share.area);
    }
    // Text comes before numbers, and 9 before 10.
    const auto rank = [&](std::size_t i) {
        return std::pair<std::size_t, std::string_view>(names[i]->isNumber ? names[i]->text.size() : 0,
                                                        names[i]->text);
    };
    std::optional<std::size_t> leader;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        if (names[i] && shares[i].area >= largest / 2 && (!leader || rank(i) < rank(*leader))) leader = i;
    }
    const auto first = shares.begin() + static_cast<std::ptrdiff_t>(leader.value_or(0));
    std::rotate(shares.begin(), first, first + 1);
}

Json withoutCity(Json properties) {
    if (const auto city = findText(properties, {"cityid", "city"})) properties.erase(city->key);
    return properties;
}

/// Whether an island needs one value of this property even where its features differ.
bool isIslandField(const std::string& key) {
    const std::string lower = lowerCase(key);
    return lower == "size" || lower == "city" || lower == "cityid";
}

struct JoinedProperties {
    Json kept = Json::object();
    std::set<std::string> disputed;
};

JoinedProperties joinedPropertiesOf(const std::vector<LandShare>& shares, const Drawing& drawing) {
    JoinedProperties joined;
    for (const LandShare& share : shares) {
        const Json& all = drawing.features[share.feature].properties;
        const Json given = share.hasLargestShape ? all : withoutCity(all);
        for (const auto& member : given.items()) {
            if (member.value().is_null()) continue;
            if (*joined.kept.emplace(member.key(), member.value()).first != member.value())
                joined.disputed.insert(member.key());
        }
    }
    for (const std::string& key : joined.disputed) {
        if (!isIslandField(key)) joined.kept.erase(key);
    }
    const DrawnFeature& leader = drawing.features[shares.front().feature];
    if (const std::optional<TextProperty> name = nameOf(leader)) {
        // Another feature's "id" would outrank the leader's "name".
        joined.kept[name->key] = leader.properties[name->key];
        for (auto other = nameOf({"", joined.kept, {}}); other->key != name->key;
             other = nameOf({"", joined.kept, {}})) {
            joined.kept.erase(other->key);
            joined.disputed.insert(other->key);
        }
    }
    return joined;
}

std::string joinRemark(const JoinedLand& land, const Drawing& drawing, const JoinedProperties& properties) {
    std::vector<std::string> names, keys;
    for (const LandShare& share : land.shares) {
        const DrawnFeature& feature = drawing.features[share.feature];
        if (nameOf(feature)) names.push_back(labelOf(feature));
    }
    for (const std::string& key : properties.disputed) keys.push_back("\"" + shortened(key) + "\"");
    std::string remark =
        fmt::format("joined {} that share borders or overlap", counted(land.shares.size(), "feature"));
    if (!names.empty()) remark += fmt::format(" ({}) as {}", listed(names, 4), names.front());
    if (!keys.empty()) remark += "; left out their differing values of " + listed(keys, 8);
    return remark;
}

/// One of the features that an original one leads.
struct LedFeature {
    DrawnFeature feature;
    double area = 0;  ///< The area of the feature's largest landmass.
};

LedFeature featureOfSeveral(JoinedLand land, const Drawing& drawing, Remarks& remarks) {
    JoinedProperties properties = joinedPropertiesOf(land.shares, drawing);
    const std::string& pointer = drawing.features[land.shares.front().feature].pointer;
    remarks.push_back({joinRemark(land, drawing, properties), {pointer}});
    LedFeature led{{pointer, std::move(properties.kept), {}}};
    for (const LandShare& share : land.shares) led.area += share.area;
    land.shape.pointer = pointer;
    led.feature.shapes.push_back(std::move(land.shape));
    return led;
}

/// The landmasses that one feature names, as features. The largest is first, and so gets the plain name.
std::vector<LedFeature> featuresLedBy(const DrawnFeature& leader, std::vector<JoinedLand> lands,
                                      const Drawing& drawing, Remarks& remarks) {
    std::vector<LedFeature> led;
    LedFeature own{{leader.pointer, {}, {}}};
    bool hasCity = false;
    for (JoinedLand& land : lands) {
        if (land.shares.size() > 1) {
            led.push_back(featureOfSeveral(std::move(land), drawing, remarks));
            continue;
        }
        if (land.shape.parts.size() > 1) {
            remarks.push_back({fmt::format("joined {} of {} that share borders or overlap",
                                           counted(land.shape.parts.size(), "polygon"), labelOf(leader)),
                               {land.shape.pointer}});
        }
        hasCity |= land.shares.front().hasLargestShape;
        own.area = std::max(own.area, land.shares.front().area);
        own.feature.shapes.push_back(std::move(land.shape));
    }
    if (!own.feature.shapes.empty()) {
        own.feature.properties = hasCity ? leader.properties : withoutCity(leader.properties);
        led.push_back(std::move(own));
    }
    std::ranges::stable_sort(led, std::greater{}, &LedFeature::area);
    return led;
}

}  // namespace

void joinLandmasses(Drawing& drawing, Remarks& remarks) {
    std::vector<std::vector<JoinedLand>> landsByLeader(drawing.features.size());
    for (JoinedLand& land : takeLandmasses(drawing)) {
        if (land.shares.size() > 1) putLeaderFirst(land.shares, drawing);
        const std::size_t leader = land.shares.front().feature;
        landsByLeader[leader].push_back(std::move(land));
    }
    std::vector<DrawnFeature> features;
    for (std::size_t i = 0; i < landsByLeader.size(); ++i) {
        for (LedFeature& led :
             featuresLedBy(drawing.features[i], std::move(landsByLeader[i]), drawing, remarks))
            features.push_back(std::move(led.feature));
    }
    drawing.features = std::move(features);
}

}  // namespace baker
