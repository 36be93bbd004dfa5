#include <fmt/format.h>

#include "import/draft.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// One item a line, between brackets, for a value whose own line is indented by `depth` steps.
std::string block(std::string_view brackets, const std::vector<std::string>& items, std::size_t depth) {
    const std::string indent = "\n" + std::string(2 * depth, ' ');
    return fmt::format("{0}{2}  {3}{2}{1}", brackets[0], brackets[1], indent,
                       fmt::join(items, "," + indent + "  "));
}

std::string ringText(const Ring& ring, std::size_t depth) {
    std::vector<std::string> vertices;
    for (const Point vertex : ring) vertices.push_back(coordinates(toMetres(vertex)));
    return block("[]", vertices, depth);
}

std::string anchorText(const DraftAnchor& anchor) {
    return fmt::format(R"({{"at": {}, "type": "{}"{}}})", coordinates(toMetres(anchor.at)), anchor.type,
                       anchor.properties.empty() ? "" : ", \"properties\": " + anchor.properties.dump());
}

std::string islandText(const DraftIsland& island) {
    constexpr std::size_t depth = 2;
    std::vector<std::string> members;
    const auto add = [&](std::string_view key, const std::string& value) {
        members.push_back(fmt::format("\"{}\": {}", key, value));
    };
    add("id", Json(island.id).dump());
    add("size", Json(nameOf(island.size.value())).dump());
    if (!island.cityId.empty()) add("cityId", Json(island.cityId).dump());
    if (island.harborEnds) {
        add("harborFrom", coordinates(toMetres(island.harborEnds->first)));
        add("harborTo", coordinates(toMetres(island.harborEnds->second)));
    }
    std::vector<std::string> anchors(island.anchors.size());
    std::ranges::transform(island.anchors, anchors.begin(), anchorText);
    if (!anchors.empty()) add("anchors", block("[]", anchors, depth + 1));
    if (!island.properties.empty()) add("properties", island.properties.dump());
    add("polygon", ringText(island.rings.front(), depth + 1));
    std::vector<std::string> holes;
    for (std::size_t i = 1; i < island.rings.size(); ++i)
        holes.push_back(ringText(island.rings[i], depth + 2));
    if (!holes.empty()) add("holes", block("[]", holes, depth + 1));
    return block("{}", members, depth);
}

}  // namespace

std::string mapTextOf(const Draft& draft) {
    std::vector<std::string> islands(draft.size());
    std::ranges::transform(draft, islands.begin(), islandText);
    return block("{}", {"\"islands\": " + block("[]", islands, 1)}, 0) + "\n";
}

}  // namespace baker
