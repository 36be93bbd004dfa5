#include "source/import/update.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"
#include "source/edit/rewrite.hpp"
#include "source/import/map_text.hpp"
#include "source/import/offers.hpp"
#include "source/import/pairing.hpp"
#include "source/import/properties.hpp"
#include "source/import/reshape.hpp"

namespace baker {
namespace {

class MapUpdater {
public:
    MapUpdater(Json& document, const Map& map, Remarks& remarks)
        : document_(document), map_(map), remarks_(remarks) {
        for (const MapIsland& island : map.islands) cities_.insert(island.cityId);
    }

    void updateIslands(Draft draft) {
        const std::vector<const MapIsland*> earlier = earlierVersionsOf(draft, map_.islands);
        std::vector<std::string> names;
        for (const MapIsland& island : map_.islands) names.push_back(island.id);
        for (std::size_t i = 0; i < draft.size(); ++i) {
            earlier[i] == nullptr ? names.push_back(draft[i].id) : updateIsland(*earlier[i], draft[i]);
        }
        const std::vector<std::string> ids = distinctIds(names);
        for (std::size_t i = 0, next = map_.islands.size(); i < draft.size(); ++i) {
            if (earlier[i] != nullptr) continue;
            draft[i].id = ids[next++];
            dropTakenCity(draft[i]);
            document_["islands"].push_back(draftedJson(draft[i]));
            say(draft[i].pointer, "added the island " + draft[i].id);
        }
        const std::set<const MapIsland*> drawn(earlier.begin(), earlier.end());
        std::vector<std::string> others;
        for (const MapIsland& island : map_.islands) {
            if (!drawn.contains(&island)) others.push_back(island.id);
        }
        if (!others.empty())
            say("", fmt::format("kept {}, which only the map has; delete there any that you deleted here",
                                listed(others, 10)));
    }

    void updateFeatures(const std::vector<DraftFeature>& features) {
        std::map<std::string, const MapFeature*, NameOrder> known;
        for (const MapFeature& feature : map_.features) known.emplace(feature.id, &feature);
        for (const DraftFeature& feature : features) {
            const auto found = known.find(feature.id);
            if (found == known.end()) {
                document_["features"].push_back(draftedJson(feature));
                say(feature.pointer, fmt::format("added the {} {}", feature.kind, feature.id));
            } else if (nameOf(found->second->kind) != feature.kind) {
                say(feature.pointer, fmt::format("skipped the {} {}: in the map it is a {}", feature.kind,
                                                 feature.id, nameOf(found->second->kind)));
            } else {
                updateFeature(entryAt(found->second->pointer), feature);
            }
        }
    }

    void updateRecord(const Json& record) {
        if (!record.empty() || document_.contains("import")) setIfOther(document_, "import", record);
    }

private:
    Json& entryAt(const std::string& pointer) { return document_.at(Json::json_pointer(pointer)); }

    void say(const std::string& pointer, std::string message) {
        remarks_.push_back({std::move(message), {pointer}});
    }

    static bool setIfOther(Json& object, const std::string& key, const Json& value) {
        if (isSameValue(object.value(key, Json()), value)) return false;
        object[key] = value;
        return true;
    }

    void dropTakenCity(DraftIsland& island) {
        if (island.cityId.empty() || cities_.insert(island.cityId).second) return;
        say(island.pointer,
            fmt::format(
                "skipped the city \"{}\" of {}: another island of the map has it; move it there if need be",
                island.cityId, island.id));
        island.cityId.clear();
    }

    void updateIsland(const MapIsland& island, DraftIsland& drafted) {
        if (!drafted.isIdMadeUp && !landbake::isSameName(drafted.id, island.id))
            say(drafted.pointer,
                fmt::format("took {} for the map's {}, which lies in the same place", drafted.id, island.id));
        reshapeIsland(island, drafted, document_, remarks_);
        if (island.cityId.empty()) dropTakenCity(drafted);
        // A name that could not be this import's id may be the map's.
        if (const auto name = findText(drafted.properties, {"id", "name"}); name && name->text == island.id)
            drafted.properties.erase(name->key);
        const Json members = draftedJson(drafted);
        for (const auto& [key, value] : members.items()) {
            const bool isDone = key == "id" || key == "polygon" || key == "holes" || key == "anchors" ||
                                key.starts_with("harbor");
            if (!isDone && (key != "size" || drafted.isSizeGiven))
                offerMember({entryAt(island.pointer), island.id, drafted.pointer}, key, value, remarks_);
        }
    }

    void updateFeature(Json& entry, const DraftFeature& feature) {
        Json shape = feature.shape;
        // A null counts as left out.
        for (const char* key :
             shape.contains("polygon") ? std::vector{"at", "radius"} : std::vector{"polygon"})
            shape[key] = nullptr;
        bool isChanged = false;
        for (const auto& member : shape.items()) isChanged |= setIfOther(entry, member.key(), member.value());
        if (isChanged)
            say(feature.pointer, fmt::format("gave a new shape to the {} {}", feature.kind, feature.id));
        for (const auto& field : feature.fields.items()) {
            if (!shape.contains(field.key()))
                offerMember({entry, feature.id, feature.pointer}, field.key(), field.value(), remarks_);
        }
    }

    Json& document_;
    const Map& map_;
    Remarks& remarks_;
    std::set<std::string, NameOrder> cities_;
};

}  // namespace

std::string updatedMapText(std::string_view text, const MapFile& file, Draft draft,
                           const std::vector<DraftFeature>& features, const Json& record, Remarks& remarks) {
    return rewritten(text, [&](Json& document) {
        MapUpdater updater(document, file.map(), remarks);
        updater.updateIslands(std::move(draft));
        updater.updateFeatures(features);
        updater.updateRecord(record);
    });
}

}  // namespace baker
