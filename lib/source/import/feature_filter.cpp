#include "source/import/feature_filter.hpp"

#include <fmt/format.h>

#include <array>

#include "base/spelling.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// Keys, or values of one key, that are kept to help with a slip.
constexpr std::size_t mostRemembered = 1'000;
/// Flags that a hint may ask someone to type.
constexpr std::size_t mostOfferedFlags = 8;

/// A value as it would be typed after KEY=.
std::string typedValueOf(const Json& value) {
    return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : value.dump();
}

bool isTypedAs(const Json& value, const std::string& typed) {
    // As numbers, so that 1 picks 1.0.
    if (value.is_number()) return Json::parse(typed, nullptr, false) == value;
    return lowerCase(typedValueOf(value)) == typed;
}

/// Quoted where a shell would split it.
std::string whereFlag(const std::string& key, const std::string& value) {
    const std::string pair = shortened(key) + "=" + shortened(value);
    return pair.find_first_of(" ()&;|<>*?'") == std::string::npos ? "--where " + pair
                                                                  : "--where \"" + pair + "\"";
}

bool isWordForWater(std::string_view word) {
    constexpr std::array<std::string_view, 8> words = {"ocean",  "sea",        "water",         "lake",
                                                       "marine", "deep water", "shallow water", "freshwater"};
    return std::ranges::count(words, word) > 0;
}

/// As in "type": "ocean", "isWater": true or "land": 0.
bool saysWater(const std::string& key, const std::string& value) {
    const std::string lower = lowerCase(escaped(value, {{"_", " "}}));
    if (isWordForWater(lower)) return true;
    const bool isYes = lower == "true" || lower == "1" || lower == "yes";
    if (!isYes && lower != "false" && lower != "0" && lower != "no") return false;
    const std::string subject = lowerCase(escaped(key, {{"_", ""}}));
    return isYes ? isWordForWater(std::string_view(subject).substr(subject.starts_with("is") ? 2 : 0))
                 : subject == "land" || subject == "island";
}

/// How one property divides the features.
struct WaterTally {
    std::size_t water = 0;
    std::string firstValue, firstPointer;  ///< The value and pointer of the first water feature.
    std::set<std::string> landValues;      ///< One more than can be offered, at most.
};

std::map<std::string, WaterTally> waterTalliesOf(const Drawing& drawing) {
    std::map<std::string, WaterTally> tallies;
    for (const DrawnFeature& feature : drawing.features) {
        for (const auto& member : feature.properties.items()) {
            if (member.value().is_structured()) continue;
            const std::string value = typedValueOf(member.value());
            WaterTally& tally = tallies[member.key()];
            if (!saysWater(member.key(), value)) {
                if (tally.landValues.size() <= mostOfferedFlags) tally.landValues.insert(value);
            } else if (tally.water++ == 0) {
                tally.firstValue = value;
                tally.firstPointer = feature.pointer;
            }
        }
    }
    std::erase_if(tallies, [](const auto& entry) { return entry.second.water == 0; });
    return tallies;
}

}  // namespace

FeatureFilter::FeatureFilter(const std::vector<std::string>& conditions)
    : flags_(fmt::format("--where {}", fmt::join(conditions, " --where "))) {
    for (const std::string_view condition : conditions) {
        const std::size_t sign = std::min(condition.find('=', 1), condition.size());
        const std::string_view value = condition.substr(std::min(sign + 1, condition.size()));
        conditions_[lowerCase(trimmed(condition.substr(0, sign)))].values.push_back(
            lowerCase(trimmed(value)));
    }
}

bool FeatureFilter::picks(const DrawnFeature& feature) {
    bool isPicked = true;
    for (auto& [key, condition] : conditions_) isPicked &= meets(feature.properties, key, condition);
    if (isPicked) {
        ++picked_;
    } else if (leftOut_++ == 0) {
        firstLeftOut_ = feature.pointer;
    }
    return isPicked;
}

bool FeatureFilter::meets(const Json& properties, const std::string& key, Condition& condition) {
    static const Json absent;
    const Json* value = key == "id" && properties.contains("featureId") ? &properties["featureId"] : &absent;
    for (const auto& member : properties.items()) {
        if (picked_ == 0 && seenKeys_.size() < mostRemembered) seenKeys_.insert(shortened(member.key()));
        if (member.key().size() == key.size() && lowerCase(member.key()) == key) value = &member.value();
    }
    if (!value->is_null() && condition.seen.size() < mostRemembered)
        condition.seen.insert(shortened(typedValueOf(*value)));
    const bool isMet = std::ranges::any_of(
        condition.values, [&](const std::string& typed) { return isTypedAs(*value, typed); });
    condition.isEverMet |= isMet;
    return isMet;
}

std::string FeatureFilter::advice() const {
    if (seenKeys_.empty()) return "the features have no properties";
    for (const auto& [key, condition] : conditions_) {
        if (condition.isEverMet) continue;
        if (condition.seen.empty())
            return fmt::format("none has \"{}\"; {}", key,
                               suggestion(key, {seenKeys_.begin(), seenKeys_.end()}));
        return fmt::format(
            "for \"{}\", {}", key,
            suggestion(condition.values.front(), {condition.seen.begin(), condition.seen.end()}));
    }
    return "a feature must match every key, and none matches them all";
}

void FeatureFilter::report(Remarks& remarks) const {
    if (leftOut_ == 0) return;
    if (picked_ == 0) throw ImportFault{{code::schema, {""}, flags_ + " picks no feature", advice()}};
    remarks.push_back({fmt::format("skipped {} of {}, which {} does not pick", grouped(leftOut_),
                                   counted(leftOut_ + picked_, "feature"), flags_),
                       {firstLeftOut_}});
}

std::optional<Note> noteOnWater(const Drawing& drawing) {
    const std::map<std::string, WaterTally> tallies = waterTalliesOf(drawing);
    if (tallies.empty()) return std::nullopt;
    const auto& [key, tally] = *std::ranges::min_element(tallies, {}, [&](const auto& entry) {
        return std::pair(drawing.features.size() - entry.second.water, entry.second.landValues.size());
    });
    const std::string found = fmt::format(
        R"(water ("{}" is "{}" in {} of {}), but every polygon becomes land)", shortened(key),
        shortened(tally.firstValue), grouped(tally.water), counted(drawing.features.size(), "feature"));
    if (tally.water == drawing.features.size()) return Note{"this looks like " + found, {tally.firstPointer}};

    std::vector<std::string> flags;
    for (const std::string& value : tally.landValues) flags.push_back(whereFlag(key, value));
    // The land has no such property, or too many values of it.
    if (flags.empty()) flags = {whereFlag(key, "null")};
    if (flags.size() > mostOfferedFlags) flags = {"--where KEY=VALUE"};
    return Note{
        fmt::format("this looks like land and {}; {} takes the land alone", found, fmt::join(flags, " ")),
        {tally.firstPointer}};
}

}  // namespace baker
