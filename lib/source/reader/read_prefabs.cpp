#include "source/reader/read_prefabs.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/map/placeholder.hpp"
#include "source/reader/catalogue.hpp"

namespace baker {

void readPrefabs(const Field& prefabs, MapSettings& settings, Diagnostics& diagnostics) {
    settings.anchorTypes = builtInAnchorTypes();
    for (const auto& [name, file] : readCatalogue(prefabs, "prefab", limit::prefabs, diagnostics)) {
        const auto known = std::ranges::find(settings.anchorTypes, lowerCase(name), lowerCase);
        const std::string type =
            known == settings.anchorTypes.end() ? settings.anchorTypes.emplace_back(name) : *known;
        if (file->is_string()) settings.prefabs.push_back({type, toNamedFile(file).path, file.pointer()});
    }
}

}  // namespace baker
