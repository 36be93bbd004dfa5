#include "source/import/tiled_objects.hpp"

#include <numbers>

#include "source/import/tile_data.hpp"
#include "source/import/tiled_land.hpp"

namespace baker {
namespace {

/// The edges stay within 0.5% of the radius from the curve.
constexpr int ellipseVertices = 32;

constexpr std::array shapeMembers = {"polygon", "polyline", "ellipse", "capsule", "point", "text"};

bool isFlagged(const JsonNode& member) { return member.isGiven() && member.json() != false; }

/// An instance's own members and properties replace those of its template.
Json overTemplate(const JsonNode& instance, Json whole) {
    const Json inherited = whole["properties"];
    if (std::ranges::any_of(shapeMembers, [&](const char* key) { return instance[key].isGiven(); })) {
        for (const char* key : shapeMembers) whole.erase(key);
    }
    whole.update(instance.json());
    whole["properties"] = inherited;
    whole["properties"].update(tiledPropertiesOf(instance));
    whole[JsonNode::placeKey] = instance.pointer();
    return whole;
}

/// A box with a quarter of an ellipse of these radii at each corner.
std::vector<Vec2> roundedBox(Vec2 size, Vec2 radii) {
    constexpr int quarter = ellipseVertices / 4;
    std::vector<Vec2> outline;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 centre{corner % 3 == 0 ? size.x - radii.x : radii.x,
                          corner < 2 ? size.z - radii.z : radii.z};
        for (int step = 0; step <= quarter; ++step) {
            const double angle = 2 * std::numbers::pi * (corner * quarter + step) / ellipseVertices;
            const Vec2 vertex = centre + Vec2{radii.x * std::cos(angle), radii.z * std::sin(angle)};
            const auto repeats = [&](Vec2 other) { return length(vertex - other) <= 1e-9 * length(size); };
            if (outline.empty() || (!repeats(outline.back()) && !repeats(outline.front())))
                outline.push_back(vertex);
        }
    }
    return outline;
}

Vec2 sizeOfObject(const JsonNode& object) {
    return {object["width"].numberOr(0), object["height"].numberOr(0)};
}

/// From the object's position, before its rotation.
std::vector<Vec2> ownOutline(const JsonNode& object) {
    if (isFlagged(object["point"])) return {{}};
    for (const char* key : {"polygon", "polyline"}) {
        if (!object[key].isGiven()) continue;
        std::vector<Vec2> outline;
        for (const JsonNode& point : object[key].elements())
            outline.push_back({point["x"].number(), point["y"].number()});
        return outline;
    }
    const Vec2 size = sizeOfObject(object);
    const double radius = std::min(size.x, size.z) / 2;
    if (isFlagged(object["ellipse"])) return roundedBox(size, size * 0.5);
    if (isFlagged(object["capsule"])) return roundedBox(size, {radius, radius});
    return {{0, 0}, {size.x, 0}, size, {0, size.z}};
}

/// The share of a tile object's width and height that lies to the left of its position, and above it.
Vec2 alignmentOf(const Tileset& tileset, bool isIsometric) {
    const std::string_view name = tileset.alignment;
    if (name.empty() || name == "unspecified") return {isIsometric ? 0.5 : 0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

TiledObject::Form formOf(const JsonNode& object) {
    if (object["gid"].isGiven()) return TiledObject::Tile;
    if (isFlagged(object["text"])) return TiledObject::Text;
    if (object["polyline"].isGiven()) return TiledObject::Line;
    // Before Tiled 1.1 a point was a rectangle with no size.
    const bool isOldPoint = !object["polygon"].isGiven() && sizeOfObject(object) == Vec2{} &&
                            tiledPropertiesOf(object).contains("class");
    return isFlagged(object["point"]) || isOldPoint ? TiledObject::Point : TiledObject::Area;
}

TiledObject readWholeObject(const JsonNode& object, Vec2 offset, const TiledScreen& screen,
                            TiledLibrary& library) {
    TiledObject read{object.pointer(),  tiledLabelOf(object, "object"),    object["id"].numberOr(0),
                     formOf(object),    object["visible"].json() == false, tiledPropertiesOf(object),
                     ownOutline(object)};
    const Vec2 size = sizeOfObject(object);
    if (read.form == TiledObject::Tile) {
        const std::uint32_t gid = gidOf(object["gid"]);
        const Tileset& tileset = library.tilesetOf(gid);
        if (const auto tile = tileset.properties.find(gid - tileset.firstGid);
            tile != tileset.properties.end()) {
            for (const auto& member : tile->second.items())
                read.properties.emplace(member.key(), member.value());
        }
        // A picture stands upright on the screen.
        const Vec2 share = alignmentOf(tileset, screen.isIsometric);
        for (Vec2& corner : read.points) corner = corner - Vec2{size.x * share.x, size.z * share.z};
    } else {
        for (Vec2& point : read.points) point = screen.along(point);
    }
    const bool isUndistorted = screen.xAxis == Vec2{1, 0} && screen.yAxis == Vec2{0, 1};
    if (isFlagged(object["ellipse"]) && size.x == size.z && isUndistorted) read.radius = size.x / 2;

    // Clockwise on the screen, about the position.
    const Vec2 position = offset + screen.along({object["x"].numberOr(0), object["y"].numberOr(0)});
    const double angle = object["rotation"].numberOr(0) * std::numbers::pi / 180;
    for (Vec2& point : read.points) {
        const Vec2 onScreen = position + point * std::cos(angle) + leftOf(point) * std::sin(angle);
        point = {onScreen.x, -onScreen.z};
    }
    return read;
}

}  // namespace

TiledObject readTiledObject(const JsonNode& object, Vec2 offset, const TiledScreen& screen,
                            TiledLibrary& library) {
    if (!object["template"].isGiven()) return readWholeObject(object, offset, screen, library);
    const Json whole = overTemplate(object, library.templateOf(object));
    return readWholeObject(JsonNode(whole), offset, screen, library);
}

}  // namespace baker
