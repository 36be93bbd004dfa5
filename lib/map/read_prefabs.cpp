#include "map/read_prefabs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "map/limits.hpp"
#include "map/names.hpp"
#include "model/placeholder.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// It becomes part of node names. Empty when it can.
std::string typeFault(const std::string& type) {
    if (type.size() > limit::idBytes) return fmt::format("is over {} bytes long", limit::idBytes);
    return lowerCase(type) == "hull" ? "is the name of the collision nodes" : fileNameFault(type);
}

}  // namespace

void readPrefabs(const Field& prefabs, Settings& settings, Diagnostics& diagnostics) {
    settings.anchorTypes = builtInAnchorTypes();
    if (!prefabs.isGiven() || !prefabs->is_object()) return;
    if (prefabs->size() > limit::prefabs) {
        return diagnostics.push_back(
            {code::limit,
             {prefabs.pointer()},
             fmt::format("the map has {}, but the limit is {}", counted(prefabs->size(), "prefab"),
                         grouped(limit::prefabs)),
             "remove some"});
    }
    std::map<std::string, std::string> firstUses;
    for (const auto& member : prefabs->items()) {
        const Field file = prefabs[member.key()];
        const std::string name(trimmed(member.key()));
        const auto [first, isNew] = firstUses.emplace(lowerCase(name), file.pointer());
        if (!isNew) {
            diagnostics.push_back(
                {code::duplicateKey,
                 {file.pointer(), true},
                 fmt::format("\"{}\" is given twice in one object, since letter case does not count",
                             shortened(name)),
                 "remove one of the two",
                 Note{"it is also given here", {first->second, true}}});
            continue;
        }
        if (const std::string fault = typeFault(name); !fault.empty()) {
            diagnostics.push_back({code::schema,
                                   {file.pointer(), true},
                                   fmt::format("the anchor type \"{}\" {}", shortened(name), fault),
                                   "rename it; letters of any script, digits, '_' and '-' are safe"});
        }
        const auto known = std::ranges::find(settings.anchorTypes, lowerCase(name), lowerCase);
        const std::string type =
            known == settings.anchorTypes.end() ? settings.anchorTypes.emplace_back(name) : *known;
        // A designer on Windows may part folders with backslashes.
        if (file->is_string())
            settings.prefabs.push_back(
                {type, escaped(file->get<std::string>(), {{"\\", "/"}}), file.pointer()});
    }
}

}  // namespace baker
