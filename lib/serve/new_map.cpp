#include "serve/new_map.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "serve/message.hpp"
#include "source/edit/layout.hpp"
#include "source/edit/rewrite.hpp"

namespace baker::serve {
namespace {

bool mayBeInName(unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == ' ';
}

/// The project's own file, or a device on Windows.
bool isReservedName(const std::string& name) {
    const bool isPort = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
                        name[3] >= '0' && name[3] <= '9';
    return isPort || std::ranges::count(std::array{"landbake", "con", "prn", "aux", "nul"}, name) > 0;
}

}  // namespace

std::filesystem::path fileNameOfNewMap(std::string_view title) {
    constexpr std::string_view extension = ".json";
    std::string_view stem = trimmed(title);
    if (lowerCase(stem).ends_with(extension)) stem.remove_suffix(extension.size());
    if (stem.empty() || stem.size() > limit::idBytes || !std::ranges::all_of(stem, mayBeInName))
        throw Refusal(Status::Impossible,
                      "give the map a short name of letters, digits, spaces, hyphens and underscores");
    if (isReservedName(lowerCase(stem)))
        throw Refusal(Status::Impossible, "\"" + std::string(stem) + "\" is reserved; choose another name");
    return pathOf(std::string(stem).append(extension));
}

std::string newMapLike(std::string_view text) {
    const Json model = documentOf(text).value_or(Json::object());
    nlohmann::ordered_json map;
    for (const char* key : {"$schema", "settings"}) {
        if (model.contains(key)) map[key] = model[key];
    }
    map["islands"] = Json::array();
    return formatted(map.dump());
}

}  // namespace baker::serve
