#include "source/import/tiled.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"
#include "source/import/budget.hpp"
#include "source/import/draft.hpp"
#include "source/import/properties.hpp"
#include "source/import/tiled_land.hpp"
#include "source/import/tiled_objects.hpp"
#include "source/map/map.hpp"
#include "source/map/placeholder.hpp"

namespace baker {
namespace {

/// In lower case. Empty for none.
std::string classOf(const TiledObject& object) {
    const std::optional<TextProperty> kind = findText(object.properties, {"class"});
    return kind ? lowerCase(kind->text) : "";
}

template <class Words>
bool hasClassAmong(const TiledObject& object, const Words& words) {
    return std::ranges::count(words, classOf(object), lowerCase) > 0;
}

bool hasClassOfLand(const TiledObject& object) {
    return hasClassAmong(object, sizeNames) ||
           hasClassAmong(object, std::array<std::string_view, 3>{"", "island", "land"});
}

Vec2 middleOf(const TiledObject& object) {
    Box box;
    for (const Vec2 point : object.points) box = box.with(point);
    return box.centre();
}

/// Its name or else, since that outlasts edits, its class and its number.
std::string featureIdOf(const TiledObject& object) {
    const std::optional<TextProperty> name = findText(object.properties, {"id", "name"});
    return name ? name->text : fmt::format("{}-{}", classOf(object), object.id);
}

class TiledReader {
public:
    TiledReader(const JsonNode& map, const ImportOptions& options, Remarks& remarks)
        : map_(map), options_(options), remarks_(remarks), screen_(map), library_(map, options, remarks) {}

    Drawing read() && {
        readLayers(map_["layers"], screen_.origin, false);
        for (const TiledObject& object : objects_) byId_.emplace(object.id, &object);
        checkLayerNames();
        const bool isPainted = choosesTiles();
        if (isPainted) drawing_.features = traceLand(map_, tileLayers_, library_, options_, remarks_);
        for (const TileLayer& layer : isPainted ? std::vector<TileLayer>() : tileLayers_)
            skip(layer.node.pointer(), tiledLabelOf(layer.node, "layer"),
                 "the land is taken from the objects; to trace tiles, give --layer or --water");
        remarkOnProperties(map_, "the map");
        nameFeatures();
        for (const auto& [object, id] : featureIds_) addSeaObject(*object, id);
        for (const TiledObject& object : objects_) addOther(object, isPainted);
        return std::move(drawing_);
    }

private:
    void checkLayerNames() const {
        for (const std::string& name : options_.layers) {
            const auto isIt = [&](const std::string& other) { return landbake::isSameName(name, other); };
            if (std::ranges::any_of(layerNames_, isIt)) continue;
            throw faultOfFile(
                fmt::format("the map has no layer of tiles or objects called \"{}\"", shortened(name)),
                layerNames_.empty() ? "leave out --layer" : "it has " + listed(layerNames_, 10));
        }
    }

    /// Under islands that are drawn as objects, tiles are a backdrop. A rectangle of the game's own class is
    /// likelier a trigger than an island.
    bool choosesTiles() const {
        if (!options_.water.empty() || options_.smooth ||
            std::ranges::any_of(tileLayers_, &TileLayer::isNamed))
            return true;
        const auto isIsland = [](const TiledObject& object) {
            return !object.isHidden && object.form == TiledObject::Area &&
                   !hasClassAmong(object, featureKindNames) && !hasClassAmong(object, builtInAnchorTypes()) &&
                   (object.points.size() != 4 || hasClassOfLand(object));
        };
        return !tileLayers_.empty() && options_.layers.empty() && std::ranges::none_of(objects_, isIsland);
    }

    void readLayers(const JsonNode& layers, Vec2 outerOffset, bool isInHiddenGroup) {
        if (!layers.isGiven()) return;
        for (const JsonNode& layer : layers.elements()) {
            const Vec2 offset =
                outerOffset + Vec2{layer["offsetx"].numberOr(0), layer["offsety"].numberOr(0)};
            const bool isHidden = isInHiddenGroup || layer["visible"].json() == false;
            layer["type"].text() == "group" ? readLayers(layer["layers"], offset, isHidden)
                                            : readLayer(layer, offset, isHidden);
        }
    }

    /// One that --layer names is read even if it is hidden.
    void readLayer(const JsonNode& layer, Vec2 offset, bool isHidden) {
        budget_.addSkipped(layer.pointer());
        const std::string& type = layer["type"].text();
        if (type != "tilelayer" && type != "objectgroup")
            return skip(layer.pointer(), tiledLabelOf(layer, "layer"), "a picture is no outline");
        const std::string& name =
            layerNames_.emplace_back(layer["name"].isGiven() ? layer["name"].text() : "");
        const bool isNamed = std::ranges::any_of(
            options_.layers, [&](const std::string& other) { return landbake::isSameName(name, other); });
        TiledObject model{.properties = tiledPropertiesOf(layer)};
        model.properties.erase("name");
        const bool isModel = type == "objectgroup" &&
                             (hasClassAmong(model, featureKindNames) ||
                              hasClassAmong(model, builtInAnchorTypes()) || hasClassAmong(model, sizeNames));
        if (!isModel) remarkOnProperties(layer, tiledLabelOf(layer, "layer"));
        if (type == "tilelayer") return tileLayers_.push_back({layer, offset, isHidden, isNamed});
        if (isHidden && !isNamed) return skip(layer.pointer(), tiledLabelOf(layer, "layer"), "it is hidden");
        if (!layer["objects"].isGiven()) return;
        for (const JsonNode& object : layer["objects"].elements())
            addObject(object, offset, isModel ? model.properties : Json::object());
    }

    /// One with no class takes its layer's, with the layer's properties.
    void addObject(const JsonNode& node, Vec2 offset, const Json& ofLayer) {
        TiledObject& object = objects_.emplace_back(readTiledObject(node, offset, screen_, library_));
        if (classOf(object).empty()) object.properties.insert(ofLayer.begin(), ofLayer.end());
        object.form == TiledObject::Point ? budget_.addPoint(object.pointer, object.properties)
                                          : budget_.addShape(object.pointer, object.properties);
        budget_.addVertices(object.pointer, object.points.size());
    }

    /// The object that a property refers to, if it is a reference.
    const TiledObject* targetOf(const Json& value) const {
        if (!value.is_object() || value.size() != 1 || !value.contains("object") ||
            !value["object"].is_number())
            return nullptr;
        const auto target = byId_.find(value["object"]);
        return target == byId_.end() ? nullptr : target->second;
    }

    /// A reference that sets no field is kept as Tiled has it: the object's number.
    static Json withPlainReferences(Json properties) {
        for (Json& value : properties) {
            if (value.is_object() && value.size() == 1 && value.contains("object"))
                value = Json(value["object"]);
        }
        return properties;
    }

    void nameFeatures() {
        std::vector<std::string> names;
        for (const TiledObject& object : objects_) {
            if (object.isHidden || !hasClassAmong(object, featureKindNames)) continue;
            featureIds_[&object];
            names.push_back(featureIdOf(object));
        }
        const std::vector<std::string> ids = distinctIds(names);
        std::size_t next = 0;
        for (auto& [object, id] : featureIds_) {
            id = ids[next];
            idsByName_.emplace(names[next], id);
            if (id != names[next++])
                remarks_.push_back(
                    {fmt::format(R"(renamed {} to "{}": each feature needs a file name of its own as its id)",
                                 object->label, id),
                     {object->pointer}});
        }
    }

    /// The id of the spawn that a portal's property names or refers to.
    Json destinationOf(const Json& value) const {
        const auto referred = featureIds_.find(targetOf(value));
        if (referred != featureIds_.end()) return referred->second;
        const auto named = value.is_string() ? idsByName_.find(value) : idsByName_.end();
        return named == idsByName_.end() ? value : Json(named->second);
    }

    void remarkOnProperties(const JsonNode& owner, const std::string& label) {
        Json properties = tiledPropertiesOf(owner);
        properties.erase("name");
        properties.erase("class");
        std::vector<std::string> names;
        for (const auto& member : properties.items()) names.push_back(shortened(member.key()));
        if (!names.empty())
            skip(owner.pointer(), "the properties of " + label, "a map has no place for " + listed(names, 5));
    }

    void addSeaObject(const TiledObject& object, const std::string& id) {
        SeaObject made{object.pointer,   id,           classOf(object), object.properties,
                       middleOf(object), object.radius};
        if (object.form == TiledObject::Line && made.kind == "mover" && !object.points.empty()) {
            made.at = object.points[0];
            made.path.assign(object.points.begin() + 1, object.points.end());
        } else if (object.form == TiledObject::Line || object.form == TiledObject::Text) {
            return skip(object.pointer, object.label, "it has no inside; draw it as a polygon or a point");
        } else if (object.form != TiledObject::Point && object.radius == 0 && made.kind != "spawn") {
            made.outline = object.points;
        }
        for (const auto& member : object.properties.items()) {
            const TiledObject* target = targetOf(member.value());
            if (lowerCase(member.key()) == "to" && !findText(object.properties, {"map"}))
                made.properties[member.key()] = destinationOf(member.value());
            if (target == nullptr || lowerCase(member.key()) != "path") continue;
            made.path = target->points;
            made.properties.erase(member.key());
            paths_.insert(target);
        }
        made.properties = withPlainReferences(std::move(made.properties));
        for (const std::string_view key : {"class", "id", "name"}) {
            const std::optional<TextProperty> used = findText(made.properties, {key});
            if (used && (key == "class" || used->text == made.id)) made.properties.erase(used->key);
        }
        drawing_.seaObjects.push_back(std::move(made));
    }

    void addOther(const TiledObject& object, bool isPainted) {
        const auto skipAs = [&](std::string_view reason) { skip(object.pointer, object.label, reason); };
        if (paths_.contains(&object)) return;
        if (object.isHidden) return skipAs("it is hidden");
        if (hasClassAmong(object, featureKindNames)) return;
        if (object.form == TiledObject::Point ||
            (hasClassAmong(object, builtInAnchorTypes()) && !object.points.empty()))
            return drawing_.markers.push_back(
                {object.pointer, withPlainReferences(object.properties), middleOf(object)});
        if (object.form == TiledObject::Tile) return skipAs("a tile is no outline");
        if (object.form == TiledObject::Text) return skipAs("text is no outline");
        if (object.form == TiledObject::Line &&
            (object.points.size() < 4 || object.points.front() != object.points.back()))
            return skipAs("a polyline has no inside; close it");
        if (isPainted && !hasClassOfLand(object))
            return skipAs("the land is painted, and its class is no size of island or kind of feature");
        drawing_.features.push_back({object.pointer,
                                     withPlainReferences(object.properties),
                                     {DrawnShape{object.pointer, {DrawnPolygon{object.points}}}}});
    }

    void skip(const std::string& pointer, const std::string& label, std::string_view reason) {
        remarks_.push_back({fmt::format("skipped {}: {}", label, reason), {pointer}});
    }

    const JsonNode& map_;
    const ImportOptions& options_;
    Remarks& remarks_;
    TiledScreen screen_;
    TiledLibrary library_;
    std::map<const TiledObject*, std::string> featureIds_;  ///< In the order of the file.
    std::map<std::string, std::string> idsByName_;
    std::vector<std::string> layerNames_;
    std::vector<TileLayer> tileLayers_;
    std::vector<TiledObject> objects_;
    std::map<double, const TiledObject*> byId_;
    std::set<const TiledObject*> paths_;  ///< The objects that movers follow.
    Drawing drawing_;
    ImportBudget budget_;
};

}  // namespace

bool isTiledMap(const Json& document) { return document.contains("layers"); }

Drawing readTiled(const JsonNode& root, const ImportOptions& options, Remarks& remarks) {
    return TiledReader(root, options, remarks).read();
}

}  // namespace baker
