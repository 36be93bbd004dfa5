#include "source/import/map_text.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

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

constexpr std::size_t islandDepth = 2;

void addAll(const Json& fields, Members& members) {
    for (const auto& field : fields.items()) members.emplace_back(field.key(), valueText(field.value()));
}

std::vector<std::string> linesOf(const Members& members) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : members) lines.push_back(Json(key).dump() + ": " + value);
    return lines;
}

std::string lineOf(const Members& members) {
    return fmt::format("{{{}}}", fmt::join(linesOf(members), ", "));
}

template <class Item>
std::string listOf(const std::vector<Item>& items, std::string (*textOf)(const Item&), std::size_t depth) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), textOf);
    return block("[]", texts, depth);
}

}  // namespace

std::string valueText(const Json& value) {
    if (value.is_object()) {
        Members members;
        addAll(value, members);
        return lineOf(members);
    }
    if (!value.is_array()) return value.dump();
    std::vector<std::string> items;
    for (const Json& item : value) items.push_back(valueText(item));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string polygonText(const Ring& outline) { return ringText(outline, islandDepth + 1); }

std::string holesText(const Polygon& rings) {
    std::vector<std::string> holes;
    for (std::size_t i = 1; i < rings.size(); ++i) holes.push_back(ringText(rings[i], islandDepth + 2));
    return holes.empty() ? "[]" : block("[]", holes, islandDepth + 1);
}

std::string anchorText(const DraftAnchor& anchor) {
    Members members = {{"at", coordinates(toMetres(anchor.at))}, {"type", Json(anchor.type).dump()}};
    addAll(anchor.fields, members);
    return lineOf(members);
}

Members membersOf(const DraftIsland& island) {
    Members members = {{"id", Json(island.id).dump()}, {"size", Json(nameOf(island.size.value())).dump()}};
    if (!island.cityId.empty()) members.emplace_back("cityId", Json(island.cityId).dump());
    if (island.harborEnds) {
        members.emplace_back("harborFrom", coordinates(toMetres(island.harborEnds->first)));
        members.emplace_back("harborTo", coordinates(toMetres(island.harborEnds->second)));
    }
    if (!island.anchors.empty())
        members.emplace_back("anchors", listOf(island.anchors, anchorText, islandDepth + 1));
    addAll(island.fields, members);
    if (!island.properties.empty()) members.emplace_back("properties", island.properties.dump());
    members.emplace_back("polygon", polygonText(island.rings.front()));
    if (island.rings.size() > 1) members.emplace_back("holes", holesText(island.rings));
    return members;
}

Members membersOf(const DraftFeature& feature) {
    Members members = {{"id", Json(feature.id).dump()}, {"kind", Json(feature.kind).dump()}};
    addAll(feature.shape, members);
    addAll(feature.fields, members);
    return members;
}

std::string islandText(const DraftIsland& island) {
    return block("{}", linesOf(membersOf(island)), islandDepth);
}

std::string featureText(const DraftFeature& feature) { return lineOf(membersOf(feature)); }

std::string mapTextOf(const Draft& draft, const std::vector<DraftFeature>& features, const Json& record) {
    Members members;
    if (!record.empty()) members.emplace_back("import", valueText(record));
    members.emplace_back("islands", listOf(draft, islandText, 1));
    if (!features.empty()) members.emplace_back("features", listOf(features, featureText, 1));
    return block("{}", linesOf(members), 0) + "\n";
}

}  // namespace baker
