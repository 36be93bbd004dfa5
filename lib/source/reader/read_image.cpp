#include "source/reader/read_image.hpp"

#include <nlohmann/json.hpp>

#include "base/angles.hpp"

namespace baker {
namespace {

/// None for an image that is only a path.
Json membersOfImage(const Field& given) {
    return given.isGiven() && given->is_object() ? *given : Json::object();
}

}  // namespace

PlacedImage ImagePlacer::place(const Field& given, const Json& placing,
                               const std::vector<Vec2>& points) const {
    const Vec2 forward = directionAt(placing.value("heading", 0.0));
    // A chart of a left-handed map has +z at its top, and one of a right-handed map at its bottom.
    const bool isTopForward = (handedness_ == Handedness::Left) != placing.value("flip", false);
    PlacedImage image{.file = toNamedFile(given->is_string() ? given : given["file"]),
                      .right = {forward.z, -forward.x},
                      .down = forward * (isTopForward ? -1 : 1),
                      .area = Box::of(island_.outline())};
    image.file.pointer.erase(0, island_.pointer.size());
    if (given["range"].isGiven()) image.range = Interval{(*given["range"])[0], (*given["range"])[1]};

    Box own;
    for (const Vec2 point : points) own = own.with(Vec2{dot(point, image.right), dot(point, image.down)});
    image.centre = placing.contains("at") ? toMetres(toPoint(placing["at"]))
                                          : image.right * own.centre().x + image.down * own.centre().z;
    const Vec2 middle{dot(image.centre, image.right), dot(image.centre, image.down)};
    image.reach = placing.contains("width") ? Vec2{placing["width"].get<double>() / 2, 0}
                                            : Vec2{std::max(own.max.x - middle.x, middle.x - own.min.x),
                                                   std::max(own.max.z - middle.z, middle.z - own.min.z)};
    return image;
}

PlacedImage ImagePlacer::placeOverIsland(const Field& given, const Json& placing) const {
    std::vector<Vec2> points;
    for (const Point vertex : island_.outline()) points.push_back(toMetres(vertex));
    return place(given, placing, points);
}

std::optional<PlacedImage> ImagePlacer::overIsland(const Field& given) const {
    return given.isGiven() ? std::optional(placeOverIsland(given, membersOfImage(given))) : std::nullopt;
}

std::optional<PlacedImage> ImagePlacer::overZone(const Field& given, const Zone& zone) const {
    if (!given.isGiven()) return std::nullopt;
    const Json placing = membersOfImage(given);
    const Vec2 centre = toMetres(zone.at);
    const Vec2 ahead = directionAt(placing.value("heading", 0.0)) * zone.radius;
    PlacedImage image = place(
        given, placing, {centre + ahead, centre - ahead, centre + leftOf(ahead), centre - leftOf(ahead)});
    image.area = image.area.within(Box::around(centre, zone.radius));
    return image;
}

std::optional<PlacedImage> ImagePlacer::asMask(const Field& given, const Field& heightMap,
                                               const ScatterRule& rule) const {
    if (!given.isGiven()) return std::nullopt;
    Json placing = membersOfImage(heightMap);
    placing.update(membersOfImage(given));
    PlacedImage image = placeOverIsland(given, placing);
    if (!image.range) image.range = Interval{0, 1};
    image.area = rule.areaWithin(image.area);
    return image;
}

}  // namespace baker
