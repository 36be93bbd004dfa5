#include "source/reader/normalize.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <optional>

#include "base/spelling.hpp"
#include "base/wording.hpp"
#include "source/reader/json/cursor.hpp"
#include "source/reader/problems.hpp"

namespace baker {
namespace {

void normalizeNumber(Json& value, bool isOnGrid) {
    if (std::abs(value.get<double>()) > 9e18) return;
    // The limit is judged on the rounded value. `toGrid` would overflow on one that is far past it.
    if (isOnGrid) value = std::round(value.get<double>() * 1000) / 1000;
    const auto number = value.get<double>();
    if (number == std::trunc(number)) value = static_cast<std::int64_t>(number);
}

/// A short cut for most of a map. False, with nothing done, for anything but two numbers of a sane size.
bool roundPoint(Json& point) {
    if (!point.is_array() || point.size() != 2) return false;
    auto& coordinates = point.get_ref<Json::array_t&>();
    const auto isSane = [](const Json& value) {
        return value.is_number() && std::abs(value.get<double>()) < 1e12;
    };
    if (!std::ranges::all_of(coordinates, isSane)) return false;
    for (Json& value : coordinates) {
        if (value.is_number_float()) normalizeNumber(value, true);
    }
    return true;
}

void normalizeWord(Json& value, const Json& known) {
    const std::string word = lowerCase(trimmed(value.get_ref<const std::string&>()));
    for (const Json& candidate : known) {
        if (lowerCase(candidate.get_ref<const std::string&>()) == word) value = candidate;
    }
}

std::vector<std::string> keysOf(const Json& object) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) keys.push_back(member.key());
    return keys;
}

bool isRequired(const std::string& key, const Json& schema) {
    const auto required = schema.find("required");
    return required != schema.end() && std::find(required->begin(), required->end(), key) != required->end();
}

/// The members that would take the key, for one that is written a level too high.
std::vector<std::string> homesOf(const std::string& key, const Json& members) {
    std::vector<std::string> homes;
    for (const auto& member : members.items()) {
        const Json& inner = resolved(member.value());
        if (inner.contains("properties") && matchingKey(key, inner["properties"]))
            homes.push_back(member.key());
    }
    return homes;
}

std::string hintForUnknown(const std::string& key, const Json& members) {
    if (const auto homes = homesOf(key, members); !homes.empty())
        return "it belongs inside " + alternatives(homes);
    const std::vector<std::string> known = keysOf(members);
    if (members.contains("properties") && !likelyMeant(key, known))
        return "put data of your own under \"properties\"";
    return suggestion(key, known);
}

/// No fix gives a key that the object has or that another could mean, or one that takes another kind of
/// value.
std::vector<FixStep> fixForUnknown(const Place& place, const std::string& key, const Json& value,
                                   const std::vector<std::string>& given, const Json& members) {
    const std::vector<std::string> known = keysOf(members);
    const std::optional<std::string> meant = surelyMeant(key, known);
    if (!meant || !homesOf(key, members).empty()) return {};
    const auto isRival = [&](const std::string& other) {
        return other != key && (matchingKey(other, members) ? matchingKey(other, members)
                                                            : surelyMeant(other, known)) == meant;
    };
    const std::string types = resolved(members[*meant]).value("type", Json()).dump();
    const bool isOfItsType = types.find(value.type_name()) != std::string::npos ||
                             (value.is_number() && types.find("integer") != std::string::npos);
    // An object may have a great many keys, and then they are not slips.
    if (!isOfItsType || given.size() > 2 * known.size() || std::ranges::any_of(given, isRival)) return {};
    return respelling(place, key, known);
}

enum class UnknownKey : std::uint8_t { IsIgnored, IsError };

class Normalizer {
public:
    Normalizer(UnknownKey unknownKey, Spelling& spelling, Diagnostics& diagnostics)
        : unknownKey_(unknownKey), spelling_(spelling), diagnostics_(diagnostics) {}

    void visit(Json& value, const Json& schema, const std::string& pointer) {
        if (value.is_object() && schema.contains("properties")) {
            visitObject(value, schema, pointer);
        } else if (value.is_object() && schema.contains("additionalProperties")) {
            for (const auto& member : value.items())
                visit(member.value(), resolved(schema["additionalProperties"]),
                      pointer + pointerStep(member.key()));
        } else if (value.is_array() && schema.contains("items")) {
            const Json& items = resolved(schema["items"]);
            for (std::size_t i = 0; i < value.size(); ++i) {
                if (&items != &point_ || !roundPoint(value[i]))
                    visit(value[i], items, fmt::format("{}/{}", pointer, i));
            }
        } else if (value.is_number_float()) {
            normalizeNumber(value, isCoordinate(schema));
        } else if (value.is_number_unsigned() && value.get<std::uint64_t>() > INT64_MAX) {
            // valijson would read it as negative, and so perhaps as in range.
            value = value.get<double>();
        } else if (value.is_string()) {
            if (const Json* known = knownWords(schema)) normalizeWord(value, *known);
        }
    }

private:
    void visitObject(Json& object, const Json& schema, const std::string& pointer) {
        if (hasTooManyProblems(diagnostics_)) return;
        const std::vector<std::string> given = keysOf(object);
        for (const std::string& key : given) {
            if (!schema["properties"].contains(key))
                respell(object, key, given, schema["properties"], pointer);
        }
        for (const std::string& key : keysOf(object)) {
            if (object[key].is_null() && !isRequired(key, schema)) {
                object.erase(key);
            } else {
                visit(object[key], resolved(schema["properties"][key]), pointer + pointerStep(key));
            }
        }
    }

    void respell(Json& object, const std::string& key, const std::vector<std::string>& given,
                 const Json& members, const std::string& pointer) {
        const std::optional<std::string> match = matchingKey(key, members);
        const Place place{pointer + pointerStep(key), true};
        if (!match) {
            const bool isIgnored = unknownKey_ == UnknownKey::IsIgnored;
            diagnostics_.push_back({isIgnored ? code::unknownKey : code::schema, place,
                                    fmt::format("\"{}\" is not a known key here{}", shortened(key),
                                                isIgnored ? ", so it is ignored" : ""),
                                    hintForUnknown(key, members)});
            diagnostics_.back().fix = fixForUnknown(place, key, object[key], given, members);
        } else if (object.contains(*match)) {
            diagnostics_.push_back(
                {code::duplicateKey, place,
                 fmt::format("\"{}\" is given twice in one object, since letter case does not count", *match),
                 "remove one of the two",
                 Note{"it is also given here", {pointer + pointerStep(*match), true}}});
            if (object[key] == object[*match]) diagnostics_.back().fix = {{place}};
        } else {
            object[*match] = std::move(object[key]);
            spelling_.keys[pointer + pointerStep(*match)] = key;
        }
        object.erase(key);
    }

    const Json& point_ = definition("point");
    UnknownKey unknownKey_;
    Spelling& spelling_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::optional<std::string> matchingKey(const std::string& key, const Json& members) {
    if (members.contains(key)) return key;
    const std::vector<std::string> known = keysOf(members);
    const auto match = std::ranges::find(known, lowerCase(key), lowerCase);
    return match == known.end() ? std::nullopt : std::optional(*match);
}

std::string Spelling::asWritten(const std::string& normalPointer) const {
    std::string written;
    for (std::size_t begin = 0, end = 0; begin < normalPointer.size(); begin = end) {
        end = std::min(normalPointer.find('/', begin + 1), normalPointer.size());
        if (isBareArray && begin == 0) continue;
        const auto key = keys.find(normalPointer.substr(0, end));
        written += key == keys.end() ? normalPointer.substr(begin, end - begin) : pointerStep(key->second);
    }
    return written;
}

Spelling normalize(Json& map, Diagnostics& diagnostics) {
    Spelling spelling{.isBareArray = map.is_array()};
    if (spelling.isBareArray) {
        Json islands = std::exchange(map, Json::object());
        map["islands"] = std::move(islands);
    }
    Normalizer(UnknownKey::IsIgnored, spelling, diagnostics).visit(map, mapSchema(), "");
    return spelling;
}

Spelling normalizeStrictly(Json& document, const Json& schema, Diagnostics& diagnostics) {
    Spelling spelling;
    Normalizer(UnknownKey::IsError, spelling, diagnostics).visit(document, schema, "");
    return spelling;
}

}  // namespace baker
