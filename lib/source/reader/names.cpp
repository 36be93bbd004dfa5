#include "source/reader/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>
#include <regex>

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// The first field with each name, by that name in lower case.
using FirstUses = std::map<std::string, Field>;

const std::string& textOf(const Field& field) { return field->get_ref<const std::string&>(); }

bool checkLength(const Field& name, std::string_view what, Diagnostics& diagnostics) {
    if (textOf(name).size() <= limit::idBytes) return true;
    diagnostics.push_back({code::limit,
                           {name.pointer()},
                           fmt::format("this {} is {} bytes long, but the limit is {}", what,
                                       grouped(textOf(name).size()), limit::idBytes),
                           "shorten it; in UTF-8, a Chinese character takes 3 bytes"});
    return false;
}

bool checkId(const Field& id, Diagnostics& diagnostics) {
    if (!id.isUsable() || !checkLength(id, "id", diagnostics)) return false;
    const std::string fault = fileNameFault(textOf(id));
    if (fault.empty()) return true;
    diagnostics.push_back({code::badId,
                           {id.pointer()},
                           fmt::format("the id \"{}\" {}, so it cannot be a file name", textOf(id), fault),
                           "rename it; letters of any script, digits, '_' and '-' are safe"});
    return false;
}

bool checkCityId(const Field& city, Diagnostics& diagnostics) {
    if (!city.isUsable() || textOf(city).empty() || !checkLength(city, "cityId", diagnostics)) return false;
    if (textOf(city).find('\0') == std::string::npos) return true;
    diagnostics.push_back({code::badId,
                           {city.pointer()},
                           "this cityId has a NUL character, where C and C# would take it to end",
                           "remove the \\u0000"});
    return false;
}

void checkUnique(const Field& name, Code kind, std::string_view noun, std::string_view what, FirstUses& seen,
                 Diagnostics& diagnostics) {
    const auto [first, isNew] = seen.emplace(lowerCase(textOf(name)), name);
    if (isNew) return;
    const std::string& earlier = textOf(first->second);
    diagnostics.push_back(
        {kind,
         {name.pointer()},
         fmt::format(
             "two {}s have the {} \"{}\"{}", noun, what, textOf(name),
             earlier == textOf(name) ? "" : fmt::format(", which is \"{}\" but for letter case", earlier)),
         fmt::format("give each its own {}", what),
         Note{"the first is here", {first->second.pointer()}}});
}

void checkNodeNames(const FirstUses& ids, const std::vector<std::string>& anchorTypes,
                    Diagnostics& diagnostics) {
    for (const auto& [lower, id] : ids) {
        const auto owner = ids.find(ownerOfNodeName(lower, anchorTypes).value_or(""));
        if (owner == ids.end()) continue;
        diagnostics.push_back(
            {code::duplicateId,
             {id.pointer()},
             fmt::format(R"(the id "{}" has a form that is reserved for the glTF nodes of the island "{}")",
                         textOf(id), textOf(owner->second)),
             "rename one of the two islands",
             Note{"that island is here", {owner->second.pointer()}}});
    }
}

}  // namespace

std::string fileNameFault(const std::string& id) {
    static const std::regex device(R"((con|prn|aux|nul|conin\$|conout\$|(com|lpt)([1-9]|¹|²|³)) *(\..*)?)");
    if (id.empty()) return "is empty";
    if (printable(id) != id) return "has a control character";
    if (const std::size_t at = id.find_first_of("/\\:*?\"<>|"); at != std::string::npos)
        return fmt::format("has a '{}'", id[at]);
    if (id.ends_with('.')) return "ends in a dot";
    if (id.ends_with(' ')) return "ends in a space";
    return std::regex_match(lowerCase(id), device) ? "is the name of a device on Windows" : "";
}

std::optional<std::string> ownerOfNodeName(const std::string& lowerCaseId,
                                           const std::vector<std::string>& anchorTypes) {
    std::string start = lowerCaseId;
    const auto takeEnding = [&](const std::string& kind) {
        const bool hasIt = start.size() > kind.size() + 1 && start.ends_with("_" + lowerCase(kind));
        if (hasIt) start.resize(start.size() - kind.size() - 1);
        return hasIt;
    };
    static const std::vector<std::string> surfaces = {"surface", "surface_lod0", "surface_lod1",
                                                      "surface_lod2", "surface_lods"};
    if (std::ranges::any_of(surfaces, takeEnding)) return start;
    const std::string number = start.substr(start.find_last_not_of("0123456789") + 1);
    const bool isNumbered = (number == "0" || (!number.empty() && number[0] != '0')) && takeEnding(number);
    return isNumbered && (takeEnding("hull") || std::ranges::any_of(anchorTypes, takeEnding))
               ? std::optional(start)
               : std::nullopt;
}

void checkIds(const Field& list, std::string_view noun, Diagnostics& diagnostics) {
    FirstUses ids;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field id = list.element(i)["id"];
        if (!checkId(id, diagnostics)) continue;
        checkUnique(id, code::duplicateId, noun, "id", ids, diagnostics);
        // What refers to it is read without such spaces.
        if (!textOf(id).starts_with(' ')) continue;
        diagnostics.push_back({.code = code::badId,
                               .place = {id.pointer()},
                               .message = fmt::format("the id \"{}\" starts with a space", textOf(id)),
                               .hint = "remove the space",
                               .fix = {{id.pointer(), Json(trimmed(textOf(id))).dump()}}});
    }
}

std::string readName(const Field& name, Diagnostics& diagnostics) {
    if (!name.isUsable()) return "";
    if (checkLength(name, "name", diagnostics) && printable(textOf(name)) != textOf(name))
        diagnostics.push_back(
            {code::badId, {name.pointer()}, "this name has a control character", "remove it"});
    return std::string(startOf(trimmed(textOf(name)), limit::idBytes));
}

void checkNames(const Field& islands, const std::vector<std::string>& anchorTypes, Diagnostics& diagnostics) {
    FirstUses ids;
    FirstUses cities;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const Field id = islands.element(i)["id"];
        if (checkId(id, diagnostics)) checkUnique(id, code::duplicateId, "island", "id", ids, diagnostics);
        const Field city = islands.element(i)["cityId"];
        if (checkCityId(city, diagnostics))
            checkUnique(city, code::duplicateCity, "island", "cityId", cities, diagnostics);
    }
    checkNodeNames(ids, anchorTypes, diagnostics);
}

}  // namespace baker
