#include "import/tiled.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "import/budget.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// The edges stay within 0.5% of the radius from the curve.
constexpr int ellipseVertices = 32;

/// The member that marks each kind of object that is no land, and what to say of it.
constexpr std::array<std::pair<const char*, std::string_view>, 5> otherObjects = {{
    {"template", "its shape is in a template; export with \"Detach templates\" turned on"},
    {"polyline", "a polyline has no inside; close it"},
    {"gid", "a tile is no outline"},
    {"text", "text is no outline"},
    {"capsule", "a capsule is not read; draw a polygon"},
}};

bool isHidden(const Node& node) { return node["visible"].json() == false; }

std::string labelOf(const Node& node, std::string_view kind) {
    const std::string name = node["name"].isGiven() ? node["name"].text() : "";
    return name.empty() ? fmt::format("this {}", kind) : fmt::format("the {} \"{}\"", kind, shortened(name));
}

/// Its custom properties, with its name and its class where those do not give them.
Json objectProperties(const Node& object) {
    const Node custom = object["properties"];
    // Before Tiled 1.2 they were an object.
    Json properties = custom.json().is_object() ? custom.json() : Json::object();
    if (custom.json().is_array()) {
        for (const Node& property : custom.elements())
            properties[property["name"].text()] = property["value"].json();
    }
    // Tiled 1.9 alone calls the class "class".
    for (const auto& [member, key] : {std::pair{"name", "name"}, {"type", "class"}, {"class", "class"}}) {
        if (object[member].isGiven() && !object[member].text().empty())
            properties.emplace(key, object[member].text());
    }
    return properties;
}

/// From the object's position, before its rotation.
std::vector<Vec2> ownOutline(const Node& object) {
    std::vector<Vec2> outline;
    if (object["polygon"].isGiven()) {
        for (const Node& point : object["polygon"].elements())
            outline.push_back({point["x"].number(), point["y"].number()});
        return outline;
    }
    const double width = object["width"].numberOr(0);
    const double height = object["height"].numberOr(0);
    if (object["ellipse"].json() != true) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
    for (int i = 0; i < ellipseVertices; ++i) {
        const double angle = 2 * std::numbers::pi * i / ellipseVertices;
        outline.push_back({width / 2 * (1 + std::cos(angle)), height / 2 * (1 + std::sin(angle))});
    }
    return outline;
}

/// Where the editor draws an object's coordinates, with y down. An isometric map has them along its tiles'
/// sides.
struct Screen {
    Vec2 origin, xAxis{1, 0}, yAxis{0, 1};

    Vec2 along(Vec2 way) const { return xAxis * way.x + yAxis * way.z; }
};

Screen screenOf(const Node& map) {
    const Node orientation = map["orientation"];
    if (orientation.json() == "oblique")
        throw orientation.isNot("orthogonal, isometric, staggered or hexagonal");
    if (orientation.json() != "isometric") return {};
    const double halfWidth = map["tilewidth"].number() / 2;
    const double height = map["tileheight"].number();
    if (height < 1) throw map["tileheight"].isNot("at least 1");
    return {
        {map["height"].numberOr(0) * halfWidth, 0}, {halfWidth / height, 0.5}, {-halfWidth / height, 0.5}};
}

class TiledReader {
public:
    TiledReader(const Node& map, Remarks& remarks) : screen_(screenOf(map)), remarks_(remarks) {
        readLayers(map["layers"], screen_.origin);
    }

    Drawing finish() && { return std::move(drawing_); }

private:
    void readLayers(const Node& layers, Vec2 outerOffset) {
        for (const Node& layer : layers.elements()) {
            const Vec2 offset =
                outerOffset + Vec2{layer["offsetx"].numberOr(0), layer["offsety"].numberOr(0)};
            const std::string& type = layer["type"].text();
            if (isHidden(layer)) {
                skip(layer, "layer", "it is hidden");
            } else if (type == "group") {
                if (layer["layers"].isGiven()) readLayers(layer["layers"], offset);
            } else if (type == "objectgroup") {
                for (const Node& object : layer["objects"].elements()) readObject(object, offset);
            } else {
                skip(layer, "layer", "only object layers are read");
            }
        }
    }

    void readObject(const Node& object, Vec2 offset) {
        if (isHidden(object)) return skip(object, "object", "it is hidden");
        for (const auto& [member, reason] : otherObjects) {
            if (object[member].isGiven() && object[member].json() != false)
                return skip(object, "object", reason);
        }
        const Vec2 position = offset + screen_.along({object["x"].number(), object["y"].number()});
        Json properties = objectProperties(object);
        if (object["point"].json() == true) {
            budget_.addPoint(object.pointer(), properties);
            return drawing_.markers.push_back({object.pointer(), std::move(properties), upright(position)});
        }
        budget_.addShape(object.pointer(), properties);

        // Clockwise on the screen, about the position.
        const double angle = object["rotation"].numberOr(0) * std::numbers::pi / 180;
        std::vector<Vec2> outline = ownOutline(object);
        for (Vec2& vertex : outline) {
            const Vec2 way = screen_.along(vertex);
            vertex = upright(position + way * std::cos(angle) + leftOf(way) * std::sin(angle));
        }
        drawing_.features.push_back(
            {object.pointer(), std::move(properties), {Shape{object.pointer(), {DrawnPolygon{outline}}}}});
    }

    static Vec2 upright(Vec2 onScreen) { return {onScreen.x, -onScreen.z}; }

    void skip(const Node& node, std::string_view kind, std::string_view reason) {
        budget_.addSkipped(node.pointer());
        remarks_.push_back({fmt::format("skipped {}: {}", labelOf(node, kind), reason), {node.pointer()}});
    }

    Screen screen_;
    Remarks& remarks_;
    Drawing drawing_;
    ImportBudget budget_;
};

}  // namespace

bool isTiledMap(const Json& document) { return document.contains("layers"); }

Drawing readTiled(const Node& root, const ImportOptions& /*options*/, Remarks& remarks) {
    return TiledReader(root, remarks).finish();
}

}  // namespace baker
