#include "import/update.hpp"

#include <fmt/format.h>

#include <set>

#include "import/map_text.hpp"
#include "import/pairing.hpp"
#include "import/reshape.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// As the map reads it, letter case does not count.
Json comparable(std::string_view text) { return Json::parse(lowerCase(text), nullptr, false, true); }

/// They go round a map that is a bare array, which has no place for features or for the record.
constexpr std::string_view objectStart = R"({"islands": )", objectEnd = "\n}\n";

class MapUpdater {
public:
    MapUpdater(std::string text, const Map& map, Remarks& remarks)
        : editor_(std::move(text)), map_(map), remarks_(remarks) {
        for (const Island& island : map.islands) cities_.insert(island.cityId);
    }

    void updateIslands(Draft draft) {
        const std::vector<const Island*> earlier = earlierVersionsOf(draft, map_.islands);
        std::vector<std::string> names;
        for (const Island& island : map_.islands) names.push_back(island.id);
        for (std::size_t i = 0; i < draft.size(); ++i) {
            earlier[i] == nullptr ? names.push_back(draft[i].id) : updateIsland(*earlier[i], draft[i]);
        }
        const std::vector<std::string> ids = distinctIds(names);
        for (std::size_t i = 0, next = map_.islands.size(); i < draft.size(); ++i) {
            if (earlier[i] != nullptr) continue;
            draft[i].id = ids[next++];
            dropTakenCity(draft[i]);
            editor_.append("", "islands", islandText(draft[i]));
            say(draft[i].pointer, "added the island " + draft[i].id);
        }
        const std::set<const Island*> drawn(earlier.begin(), earlier.end());
        std::vector<std::string> others;
        for (const Island& island : map_.islands) {
            if (!drawn.contains(&island)) others.push_back(island.id);
        }
        if (!others.empty())
            say("", fmt::format("kept {}, which only the map has; delete there any that you deleted here",
                                listed(others, 10)));
    }

    void updateFeatures(const std::vector<DraftFeature>& features) {
        std::map<std::string, const Feature*, NameOrder> known;
        for (const Feature& feature : map_.features) known.emplace(feature.id, &feature);
        for (const DraftFeature& feature : features) {
            const auto found = known.find(feature.id);
            if (found == known.end()) {
                editor_.append("", "features", featureText(feature));
                say(feature.pointer, fmt::format("added the {} {}", feature.kind, feature.id));
            } else if (nameOf(found->second->kind) != feature.kind) {
                say(feature.pointer, fmt::format("skipped the {} {}: in the map it is a {}", feature.kind,
                                                 feature.id, nameOf(found->second->kind)));
            } else {
                updateFeature(found->second->pointer, feature);
            }
        }
    }

    std::string finish(const Json& record) && {
        if (!record.empty() || editor_.textAt("/import")) setIfOther("", "import", valueText(record));
        return std::move(editor_).result();
    }

private:
    void say(const std::string& pointer, std::string message) {
        remarks_.push_back({std::move(message), {pointer}});
    }

    bool setIfOther(const std::string& object, const std::string& key, const std::string& value) {
        const std::optional<std::string_view> old = editor_.textAt(object + "/" + key);
        if (comparable(old.value_or("null")) == comparable(value)) return false;
        editor_.set(object, key, value);
        return true;
    }

    /// Adds a member that the map lacks.
    void offer(const std::string& object, const std::string& id, const Members::value_type& member,
               const std::string& source) {
        const auto& [key, value] = member;
        const std::optional<std::string_view> old = editor_.textAt(object + "/" + key);
        if (!old) editor_.set(object, key, value);
        if (old && comparable(*old) != comparable(value))
            say(source, fmt::format("kept the map's own {} of {}, and not {}", key, id, shortened(value)));
    }

    void dropTakenCity(DraftIsland& island) {
        if (island.cityId.empty() || cities_.insert(island.cityId).second) return;
        say(island.pointer, fmt::format("skipped the city \"{}\" of {}: another island of the map has it",
                                        island.cityId, island.id));
        island.cityId.clear();
    }

    void updateIsland(const Island& island, DraftIsland& drafted) {
        if (!drafted.isIdMadeUp && !landbake::isSameName(drafted.id, island.id))
            say(drafted.pointer,
                fmt::format("took {} for the map's {}, which lies in the same place", drafted.id, island.id));
        const bool gainsDock = addAnchors(island, drafted);
        const bool namesHarbor = island.harborIsByPosition ||
                                 editor_.textAt(island.pointer + "/harborEdge") ||
                                 editor_.textAt(island.pointer + "/harborWidth");
        const bool takesHarbor = gainsDock && !namesHarbor;
        Island was = island;
        if (takesHarbor) was.harborWidth = 0;
        if (reshapeIsland(was, drafted.rings, editor_))
            say(drafted.pointer, "gave a new outline to " + island.id);

        if (island.cityId.empty()) dropTakenCity(drafted);
        for (const Members::value_type& member : membersOf(drafted)) {
            const std::string& key = member.first;
            const bool isDone = key == "id" || key == "polygon" || key == "holes" || key == "anchors";
            if (isDone || (key == "size" && !drafted.isSizeGiven) ||
                (key.starts_with("harbor") && !takesHarbor))
                continue;
            offer(island.pointer, island.id, member, drafted.pointer);
        }
    }

    /// Those that the map has none near, while it has fewer of their type than the draft. Says whether the
    /// island gains its first Dock.
    bool addAnchors(const Island& island, const DraftIsland& drafted) {
        constexpr double sameSpot = 1000;  // Millimetres.
        const Point shift = shiftBetween(island.outline(), drafted.rings.front());
        std::map<std::string, int> lacking;
        for (const DraftAnchor& anchor : drafted.anchors) ++lacking[anchor.type];
        for (const Anchor& anchor : island.anchors) --lacking[anchor.type];
        bool hasAddedDock = false;
        for (const DraftAnchor& anchor : drafted.anchors) {
            const auto isThere = [&](const Anchor& other) {
                return other.type == anchor.type && other.isByPosition &&
                       distance(other.at + shift, anchor.at) <= sameSpot;
            };
            if (std::ranges::any_of(island.anchors, isThere)) continue;
            const bool isNew = lacking[anchor.type]-- > 0;
            if (isNew) editor_.append(island.pointer, "anchors", anchorText(anchor));
            hasAddedDock |= isNew && anchor.type == dockType;
            say(drafted.pointer,
                fmt::format(fmt::runtime(isNew ? "added a {} to {}, at {}"
                                               : "kept the {} of {} where the map has it, and not at {}"),
                            anchor.type, island.id, coordinates(toMetres(anchor.at))));
        }
        return hasAddedDock && std::ranges::count(island.anchors, dockType, &Anchor::type) == 0;
    }

    void updateFeature(const std::string& pointer, const DraftFeature& feature) {
        Json shape = feature.shape;
        // A null counts as left out.
        for (const char* key :
             shape.contains("polygon") ? std::vector{"at", "radius"} : std::vector{"polygon"})
            shape[key] = nullptr;
        bool isChanged = false;
        for (const auto& member : shape.items())
            isChanged |= setIfOther(pointer, member.key(), valueText(member.value()));
        if (isChanged)
            say(feature.pointer, fmt::format("gave a new shape to the {} {}", feature.kind, feature.id));
        for (const auto& field : feature.fields.items()) {
            if (!shape.contains(field.key()))
                offer(pointer, feature.id, {field.key(), valueText(field.value())}, feature.pointer);
        }
    }

    JsonEditor editor_;
    const Map& map_;
    Remarks& remarks_;
    std::set<std::string, NameOrder> cities_;
};

}  // namespace

std::string updatedMapText(std::string_view text, const MapFile& file, Draft draft,
                           const std::vector<DraftFeature>& features, const Json& record, Remarks& remarks) {
    const std::string_view body = withoutByteOrderMark(text);
    const bool isBare = file.spelling().isBareArray;
    MapUpdater updater(isBare ? fmt::format("{}{}{}", objectStart, body, objectEnd) : std::string(body),
                       file.map(), remarks);
    updater.updateIslands(std::move(draft));
    updater.updateFeatures(features);
    std::string updated = std::move(updater).finish(record);
    if (isBare && features.empty() && record.empty())
        updated = updated.substr(objectStart.size(), updated.size() - objectStart.size() - objectEnd.size());
    return std::string(text.substr(0, text.size() - body.size())) + updated;
}

}  // namespace baker
