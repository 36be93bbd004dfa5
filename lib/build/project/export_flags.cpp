#include "build/project/export_flags.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "build/project/project_schema.hpp"

namespace baker {
namespace {

std::string flagNameOf(const std::string& key) {
    std::string name = "--";
    for (const char letter : key)
        name += letter >= 'A' && letter <= 'Z' ? std::string{'-', letter} : std::string{letter};
    return lowerCase(name);
}

ExportFlag describedFlag(const std::string& key, decltype(ExportFlag::member) member) {
    const Json& schema = projectSchema()["properties"]["outputs"]["items"]["properties"].at(key);
    return {
        .key = key,
        .member = member,
        .name = flagNameOf(key),
        .about = schema["description"],
        .unit = schema.value("x-unit", ""),
        .words = schema.value("enum", std::vector<std::string>()),
        .least = schema.value("minimum", 0.0),
        .most = schema.contains("maximum") ? std::optional(schema["maximum"].get<double>()) : std::nullopt,
        .hasDefault = schema.contains("default")};
}

}  // namespace

const std::vector<ExportFlag>& exportFlags() {
    static const std::vector<ExportFlag> flags = {describedFlag("engine", &ExportOptions::engine),
                                                  describedFlag("format", &ExportOptions::format),
                                                  describedFlag("split", &ExportOptions::split),
                                                  describedFlag("instancing", &ExportOptions::instancing),
                                                  describedFlag("lods", &ExportOptions::lods),
                                                  describedFlag("chunkSize", &ExportOptions::chunkSize),
                                                  describedFlag("gridOverlay", &ExportOptions::gridOverlay),
                                                  describedFlag("minimap", &ExportOptions::minimap),
                                                  describedFlag("shoreMap", &ExportOptions::shoreMap),
                                                  describedFlag("shoreRange", &ExportOptions::shoreRange),
                                                  describedFlag("depthMap", &ExportOptions::depthMap)};
    return flags;
}

}  // namespace baker
