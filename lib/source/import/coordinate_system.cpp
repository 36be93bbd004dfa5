#include "source/import/coordinate_system.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "base/angles.hpp"
#include "base/wording.hpp"
#include "source/import/properties.hpp"
#include "source/import/system_register.hpp"

namespace baker {
namespace {

/// The runs of letters, digits and dots, in capitals.
std::vector<std::string> wordsOfCrsName(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char letter : startOf(name, 500)) {
        if (letter >= 'a' && letter <= 'z') {
            words.back() += static_cast<char>(letter - 'a' + 'A');
        } else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter == '.') {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

/// 0 for a word that is no whole number.
int codeNumberOf(std::string_view word) {
    int number = 0;
    const char* end = word.data() + word.size();
    return std::from_chars(word.data(), end, number).ptr == end ? number : 0;
}

/// From such as "3395", "EPSG:3395", "urn:ogc:def:crs:EPSG:6.6:3395" or
/// "http://www.opengis.net/def/crs/EPSG/0/3395". Of a compound name, the first code is the horizontal one.
std::optional<SystemCode> systemCodeIn(std::string_view name) {
    // In well-known text, the first code is that of some part, such as the ellipsoid.
    if (name.find('[') != std::string_view::npos) return std::nullopt;
    const std::vector<std::string> words = wordsOfCrsName(name);
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    for (const char* degrees : {"CRS84", "CRS84H", "CRS83", "CRS27"}) {
        if (joined.ends_with(degrees) || joined == "WGS84") return SystemCode{"EPSG", "4326"};
    }
    std::string authority = words.size() == 1 ? "EPSG" : "";
    for (const std::string& word : words) {
        const int number = codeNumberOf(word);
        if (word == "EPSG" || word == "EPSG.XML" || word == "ESRI" || word == "IGNF") {
            authority = word.substr(0, 4);
        } else if (authority == "IGNF") {
            return SystemCode{authority, word};
        } else if (!authority.empty() && number >= 1000) {
            // Files often give ESRI's codes as EPSG's, whose own end at 32767.
            return SystemCode{number > 32767 ? "ESRI" : authority, word};
        }
    }
    return std::nullopt;
}

Vec2 fromWebMercator(Vec2 position) {
    const Vec2 radians = position * (1 / equatorialRadius);
    return Vec2{radians.x, std::atan(std::sinh(radians.z))} * (1 / radiansInDegree);
}

/// Most of EPSG's systems in degrees are in one range. Their datums differ by a shift that centring removes.
bool isLikelyInDegrees(int epsg) {
    constexpr std::array inGrads = {4807, 4810, 4811, 4816, 4821, 4901, 4902};
    return epsg > 4000 && epsg < 5000 && std::ranges::count(inGrads, epsg) == 0;
}

/// Degrees and Web Mercator need no register, so they give the same map wherever the tool runs.
CoordinateSystem systemWithCode(const SystemCode& wanted, const std::string& pointer) {
    const int number = codeNumberOf(wanted.code);
    const std::string name = wanted.authority + ":" + wanted.code;
    if (number == 4326) return {};
    if (std::ranges::count(std::array{3857, 3785, 900913, 102100, 102113}, number) > 0)
        return {CoordinateSystem::Kind::Projected, 1, name, fromWebMercator};

    RegisterAnswer answer = lookUpSystem(wanted);
    if (answer.system) {
        answer.system->name = name;
        return std::move(*answer.system);
    }
    if (!answer.hasRegister && isLikelyInDegrees(number)) return {};
    throw ImportFault{
        {code::schema,
         {pointer},
         fmt::format("the coordinate system {} cannot be used: {}", name, answer.fault),
         fmt::format("{}convert the file to WGS 84, as with \"ogr2ogr -t_srs EPSG:4326 new.geojson "
                     "old.geojson\", or give --crs none if its numbers are true metres",
                     answer.hasRegister ? "give the right code with --crs, " : "")}};
}

}  // namespace

CoordinateSystem coordinateSystemOf(const JsonNode& member, const std::string& flag) {
    if (lowerCase(flag) == "none") return {CoordinateSystem::Kind::Plain};
    if (!flag.empty()) {
        if (const std::optional<SystemCode> given = systemCodeIn(flag)) return systemWithCode(*given, "");
        throw ImportFault{{code::schema,
                           {""},
                           fmt::format("--crs {} is not the code of a coordinate system", shortened(flag)),
                           "give one such as EPSG:3395, or none for plain metres"}};
    }
    if (!member.isGiven()) return {};
    std::optional<TextProperty> name;
    if (member.json().is_string()) {
        name = {"", member.text()};
    } else if (member["properties"].json().is_object()) {
        name = findText(member["properties"].json(), {"name", "code", "urn", "href"});
    }
    const std::optional<SystemCode> given = name ? systemCodeIn(name->text) : std::nullopt;
    return given ? systemWithCode(*given, member.pointer())
                 : CoordinateSystem{CoordinateSystem::Kind::Unlabelled};
}

}  // namespace baker
