#include "source/models/node_names.hpp"

#include "base/text.hpp"

namespace baker {
namespace {

struct ColliderWord {
    std::string_view word;
    ColliderShape shape;
    bool isDrawn = false;
};

constexpr std::array colliderStarts = {
    ColliderWord{"ucx_", ColliderShape::Convex},   ColliderWord{"ubx_", ColliderShape::Convex},
    ColliderWord{"usp_", ColliderShape::Convex},   ColliderWord{"ucp_", ColliderShape::Convex},
    ColliderWord{"mcdcx_", ColliderShape::Convex}, ColliderWord{"utm_", ColliderShape::Concave}};

constexpr std::array colliderEndings = {
    ColliderWord{"convcolonly", ColliderShape::Convex}, ColliderWord{"colonly", ColliderShape::Concave},
    ColliderWord{"collider", ColliderShape::Concave},   ColliderWord{"colliders", ColliderShape::Concave},
    ColliderWord{"collision", ColliderShape::Concave},  ColliderWord{"convcol", ColliderShape::Convex, true},
    ColliderWord{"col", ColliderShape::Concave, true}};

constexpr std::string_view nameSeparators = "-_. $";

bool isNameSeparator(char c) { return nameSeparators.find(c) != std::string_view::npos; }
bool isNameDigit(char c) { return c >= '0' && c <= '9'; }

/// Without the namespace that Maya adds, and the ending of the nodes that Assimp adds for pivots.
std::string_view ownNameIn(std::string_view name) {
    name = name.substr(0, name.find("_$AssimpFbx$"));
    const std::string_view last = name.substr(name.find_last_of(":|") + 1);
    return std::ranges::all_of(last, isNameDigit) ? name : last;
}

/// Without the ".001" that Blender gives a copy, and any separators round it.
std::string thingIn(std::string_view name) {
    if (const std::size_t dot = name.find_last_not_of("0123456789"); dot < name.size() && name[dot] == '.')
        name = name.substr(0, dot);
    name.remove_prefix(std::min(name.find_first_not_of(nameSeparators), name.size()));
    return lowerCase(name.substr(0, name.find_last_not_of(nameSeparators) + 1));
}

/// Where the word starts, if it ends the name, which is in lower case. A number may follow it.
std::optional<std::size_t> endingIn(std::string_view name, const ColliderWord& ending) {
    // Blender's OBJ files once gave the mesh's name after the object's.
    if (const std::size_t dash = name.find("-" + std::string(ending.word) + "_");
        dash != std::string_view::npos)
        return dash + 1;
    name = name.substr(0, name.find_last_not_of("0123456789 _.") + 1);
    if (!name.ends_with(ending.word)) return std::nullopt;
    const std::size_t start = name.size() - ending.word.size();
    // "Col" alone is more likely a column.
    return (start == 0 ? !ending.isDrawn : isNameSeparator(name[start - 1])) ? std::optional(start)
                                                                             : std::nullopt;
}

/// For "hut_LOD1", "HutLOD1", "LOD1_hut" and "LOD_1".
void addLevel(NodeRole& role, std::string_view name) {
    const std::string lower = lowerCase(name);
    for (std::size_t at = lower.find("lod"); at != std::string::npos; at = lower.find("lod", at + 1)) {
        if (at > 0 && !isNameSeparator(name[at - 1]) && name.substr(at, 3) != "LOD") continue;
        const std::size_t first = at + (lower[at + 3] == '_' ? 4 : 3);
        std::size_t end = first;
        while (end < lower.size() && isNameDigit(lower[end])) ++end;
        if (end == first || end > first + 2 || (end < lower.size() && !isNameSeparator(lower[end]))) continue;
        role.level = std::stoul(lower.substr(first, end - first));
        role.thing = thingIn(at > 0 ? name.substr(0, at) : name.substr(end));
        return;
    }
}

}  // namespace

NodeRole roleOfName(const std::string& name) {
    const std::string_view own = ownNameIn(name);
    const std::string lower = lowerCase(own);
    NodeRole role{.thing = thingIn(withoutColliderEnding(std::string(own)))};
    addLevel(role, own);
    const auto take = [&](const ColliderWord& word) {
        role.collider = word.shape;
        role.isDrawn = word.isDrawn;
        return role;
    };
    for (const ColliderWord& start : colliderStarts) {
        if (lower.starts_with(start.word)) return take(start);
    }
    for (const ColliderWord& ending : colliderEndings) {
        if (endingIn(lower, ending)) return take(ending);
    }
    return role;
}

std::string withoutColliderEnding(const std::string& name) {
    const std::string lower = lowerCase(name);
    for (const ColliderWord& ending : colliderEndings) {
        if (const std::optional<std::size_t> start = endingIn(lower, ending); start && *start > 0)
            return name.substr(0, *start - 1) + name.substr(*start + ending.word.size());
    }
    return name;
}

}  // namespace baker
