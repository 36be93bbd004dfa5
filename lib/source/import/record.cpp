#include "source/import/record.hpp"

#include <nlohmann/json.hpp>

namespace baker {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImportOptions, scale, simplify, where, crop, crs, centre,
                                                layers, water, smooth, land)

Json recordOf(const ImportOptions& options) {
    Json record = options;
    const Json defaults = ImportOptions();
    for (const auto& member : defaults.items()) {
        if (record[member.key()] == member.value()) record.erase(member.key());
    }
    return record;
}

ImportOptions optionsIn(const Json& record) {
    return record.is_null() ? ImportOptions() : record.get<ImportOptions>();
}

}  // namespace baker
