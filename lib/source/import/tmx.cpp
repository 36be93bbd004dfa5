#include "source/import/tmx.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "source/import/json_node.hpp"

namespace baker {
namespace {

constexpr std::array<std::string_view, 17> numberAttributes = {
    "x",     "y",        "width", "height", "rotation", "offsetx", "offsety",       "tilewidth", "tileheight",
    "skewx", "firstgid", "gid",   "id",     "skewy",    "tileid",  "hexsidelength", "tilecount"};

/// The elements that JSON gathers in an array, with its key.
constexpr std::array<std::pair<std::string_view, const char*>, 4> listedElements = {
    {{"tileset", "tilesets"}, {"object", "objects"}, {"tile", "tiles"}, {"chunk", "chunks"}}};

Json jsonOfElement(pugi::xml_node element, bool isSource);

/// Text that is no number stays text, and is refused where it is read.
Json numberOrText(std::string_view text) {
    if (const auto whole = numberIn<std::int64_t>(trimmed(text))) return *whole;
    const std::optional<double> number = numberIn<double>(trimmed(text));
    return number ? Json(*number) : Json(text);
}

/// Calls `visit(word)` for each run between commas and spaces.
template <class Visit>
void forEachWord(std::string_view text, const Visit& visit) {
    constexpr std::string_view gaps = ", \t\r\n";
    for (std::size_t start = 0; (start = text.find_first_not_of(gaps, start)) != std::string_view::npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(gaps, start) - start);
        visit(word);
        start += word.size();
    }
}

Json pointsOf(pugi::xml_node shape) {
    Json points = Json::array();
    bool isX = true;
    forEachWord(shape.attribute("points").value(), [&](std::string_view word) {
        (isX ? points.emplace_back(Json::object())["x"] : points.back()["y"]) = numberOrText(word);
        isX = !isX;
    });
    return points;
}

Json valueOf(pugi::xml_node property) {
    const std::string_view type = property.attribute("type").value();
    // Text of several lines is the element's own.
    const std::string_view text = property.attribute("value").as_string(property.child_value());
    if (type == "bool") return text == "true" || text == "1";
    if (type == "int" || type == "float" || type == "object") return numberOrText(text);
    if (type != "class" && type != "list") return text;
    Json value = type == "class" ? Json::object() : Json::array();
    for (const pugi::xml_node member : property.child("properties").children("property"))
        value[member.attribute("name").value()] = valueOf(member);
    for (const pugi::xml_node item : property.children("item"))
        value.push_back({{"type", item.attribute("type").as_string("string")}, {"value", valueOf(item)}});
    return value;
}

Json propertiesOf(pugi::xml_node properties) {
    Json all = Json::array();
    for (const pugi::xml_node property : properties.children("property")) {
        all.push_back({{"name", property.attribute("name").value()},
                       {"type", property.attribute("type").as_string("string")},
                       {"value", valueOf(property)}});
    }
    return all;
}

/// The tiles of a layer, or of a chunk of one.
Json tilesIn(pugi::xml_node holder, std::string_view encoding) {
    if (encoding == "base64") return trimmed(holder.child_value());
    Json tiles = Json::array();
    if (encoding == "csv")
        forEachWord(holder.child_value(),
                    [&](std::string_view word) { tiles.push_back(numberOrText(word)); });
    for (const pugi::xml_node tile : holder.children("tile"))
        tiles.push_back(numberOrText(tile.attribute("gid").as_string("0")));
    return tiles;
}

void addData(pugi::xml_node data, bool isSource, Json& layer) {
    const std::string_view encoding = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    if (data.child("chunk").empty()) layer["data"] = tilesIn(data, encoding);
    for (const pugi::xml_node chunk : data.children("chunk"))
        layer["chunks"].emplace_back(jsonOfElement(chunk, isSource))["data"] = tilesIn(chunk, encoding);
}

void addWangSet(pugi::xml_node set, Json& tileset) {
    Json json = {{"colors", Json::array()}, {"wangtiles", Json::array()}};
    for (const pugi::xml_node color : set.children("wangcolor"))
        json["colors"].push_back({{"name", color.attribute("name").value()}});
    for (const pugi::xml_node tile : set.children("wangtile")) {
        Json& ids = json["wangtiles"].emplace_back(jsonOfElement(tile, false))["wangid"] = Json::array();
        forEachWord(tile.attribute("wangid").value(),
                    [&](std::string_view id) { ids.push_back(numberOrText(id)); });
    }
    tileset["wangsets"].push_back(std::move(json));
}

void addChild(pugi::xml_node child, bool isSource, Json& parent) {
    const std::string name = child.name();
    const auto* const listed =
        std::ranges::find(listedElements, name, [](const auto& entry) { return entry.first; });
    if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
        parent["layers"].emplace_back(jsonOfElement(child, isSource))["type"] =
            name == "layer" ? "tilelayer" : name;
    } else if (name == "object" && std::string_view(child.parent().name()) == "template") {
        parent[name] = jsonOfElement(child, isSource);
    } else if (listed != listedElements.end() && std::string_view(child.parent().name()) != "chunk") {
        parent[listed->second].push_back(jsonOfElement(child, isSource));
    } else if (name == "polygon" || name == "polyline") {
        parent[name] = pointsOf(child);
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
        parent[name] = true;
    } else if (name == "properties") {
        parent[name] = propertiesOf(child);
    } else if (name == "data") {
        addData(child, isSource, parent);
    } else if (name == "wangsets") {
        for (const pugi::xml_node set : child.children("wangset")) addWangSet(set, parent);
    }
}

Json jsonOfElement(pugi::xml_node element, bool isSource) {
    Json json = Json::object();
    if (isSource) json[JsonNode::placeKey] = pointerTo(element);
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string name = attribute.name();
        json[name] = name == "visible"                                ? Json(attribute.as_bool())
                     : std::ranges::count(numberAttributes, name) > 0 ? numberOrText(attribute.value())
                                                                      : Json(attribute.value());
    }
    // An attribute of the same name as what a child gives would be of the wrong type to add to.
    for (const char* key : {"layers", "tilesets", "objects", "tiles", "chunks", "wangsets"}) json.erase(key);
    for (const pugi::xml_node child : element.children()) addChild(child, isSource, json);
    return json;
}

bool hasStrayBytes(pugi::xml_node node) {
    const auto isStray = [](std::string_view text) { return asUtf8(text) != text; };
    return isStray(node.value()) ||
           !node.find_attribute([&](pugi::xml_attribute each) { return isStray(each.value()); }).empty();
}

}  // namespace

Json tiledJsonOf(pugi::xml_node element, bool isSource) {
    if (const pugi::xml_node stray = hasStrayBytes(element) ? element : element.find_node(hasStrayBytes))
        throw ImportFault{{code::syntax,
                           {pointerTo(stray)},
                           "this text is not UTF-8",
                           "save the file with the encoding UTF-8"}};
    return jsonOfElement(element, isSource);
}

}  // namespace baker
