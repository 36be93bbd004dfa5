#include "source/import/tiled_library.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "source/import/tile_data.hpp"
#include "source/import/tmx.hpp"
#include "source/reader/json/parser.hpp"

namespace baker {
namespace {

constexpr std::size_t mostTiledFiles = 1000;

Json tiledValueOf(const JsonNode& property) {
    const JsonNode value = property["value"];
    if (property["type"].json() == "object") return {{"object", value.json()}};
    if (property["type"].json() != "list") return value.json();
    Json items = Json::array();
    for (const JsonNode& item : value.elements()) items.push_back(tiledValueOf(item));
    return items;
}

/// Calls `visit(element)` for each of an array that may be absent.
template <class Visit>
void forEachGiven(const JsonNode& array, const Visit& visit) {
    if (!array.isGiven()) return;
    for (const JsonNode& element : array.elements()) visit(element);
}

void addTerrains(const JsonNode& set, Tileset& tileset) {
    std::vector<std::string> names{""};
    forEachGiven(set["colors"], [&](const JsonNode& color) { names.push_back(color["name"].text()); });
    forEachGiven(set["wangtiles"], [&](const JsonNode& tile) {
        std::map<std::size_t, int> counts;
        int painted = 0;
        // Before Tiled 1.5 this was one number, and the colours had other lists.
        if (!tile["wangid"].json().is_array()) return;
        for (const Json& color : tile["wangid"].json()) {
            if (!color.is_number_integer() || color < 1 || color >= names.size()) continue;
            ++counts[color];
            ++painted;
        }
        for (const auto& [color, count] : counts) {
            if (2 * count > painted) tileset.terrains.emplace(gidOf(tile["tileid"]), names[color]);
        }
    });
}

/// A fault in a file that the map names is reported where the map names it.
template <class Read>
auto withinFile(const JsonNode& name, const Read& read) {
    try {
        return read();
    } catch (ImportFault& fault) {
        fault.diagnostic.message = fmt::format("in {}, {}", shortened(name.text()), fault.diagnostic.message);
        fault.diagnostic.place = {name.pointer()};
        throw;
    }
}

void describeTiles(const JsonNode& source, Tileset& tileset) {
    if (source["name"].isGiven()) tileset.name = source["name"].text();
    if (source["objectalignment"].isGiven()) tileset.alignment = source["objectalignment"].text();
    forEachGiven(source["wangsets"], [&](const JsonNode& set) { addTerrains(set, tileset); });
    // Before Tiled 1.2 the tiles were an object, and had no class.
    if (!source["tiles"].json().is_array()) return;
    for (const JsonNode& tile : source["tiles"].elements())
        tileset.properties[gidOf(tile["id"])] = tiledPropertiesOf(tile);
}

}  // namespace

Json tiledPropertiesOf(const JsonNode& owner) {
    const JsonNode custom = owner["properties"];
    // Before Tiled 1.2 they were an object.
    Json properties = custom.json().is_object() ? custom.json() : Json::object();
    if (custom.json().is_array()) {
        for (const JsonNode& property : custom.elements())
            properties[property["name"].text()] = tiledValueOf(property);
    }
    const auto textOf = [&](const char* member) {
        return owner[member].isGiven() ? owner[member].text() : "";
    };
    if (!textOf("name").empty()) properties.emplace("name", textOf("name"));
    // Tiled 1.9 alone calls an object's class "class". A layer's "type" is no class, so its "class" comes
    // first.
    const std::string kind = textOf("class").empty() ? textOf("type") : textOf("class");
    if (kind.empty()) return properties;
    if (properties.value("class", Json(kind)) != kind) properties["classProperty"] = properties["class"];
    properties["class"] = kind;
    return properties;
}

TiledLibrary::TiledLibrary(const JsonNode& map, const ImportOptions& options, Remarks& remarks)
    : map_(map), options_(options), remarks_(remarks) {}

std::optional<Json> TiledLibrary::readFile(const JsonNode& name) const {
    if (tilesets_.size() + templates_.size() >= mostTiledFiles) {
        throw ImportFault{{code::limit,
                           {name.pointer()},
                           fmt::format("the map has more than the limit of {} tilesets and templates",
                                       grouped(mostTiledFiles)),
                           "remove those that it does not use"}};
    }
    const std::optional<std::string> bytes =
        options_.readBeside ? options_.readBeside(pathOf(name.text())) : std::nullopt;
    if (!bytes) return std::nullopt;
    return withinFile(name, [text = withoutByteOrderMark(*bytes)] {
        if (trimmed(text).starts_with('<')) return tiledJsonOf(parseXml(text).document_element(), false);
        Diagnostics errors;
        std::optional<ParsedJson> parsed = parseJson(text, errors);
        if (!parsed || !errors.empty()) throw ImportFault{errors.at(0)};
        return std::move(parsed->value);
    });
}

Tileset TiledLibrary::readTileset(const JsonNode& entry) {
    Tileset tileset{.firstGid = gidOf(entry["firstgid"])};
    const JsonNode source = entry["source"];
    if (!source.isGiven()) {
        describeTiles(entry, tileset);
    } else if (const std::optional<Json> file = readFile(source)) {
        withinFile(source, [&] { describeTiles(JsonNode(*file), tileset); });
    } else {
        tileset.name = pathOf(source.text()).stem().string();
        remarks_.push_back(
            {fmt::format("cannot read the tileset {}, so its tiles have no classes or terrains",
                         shortened(source.text())),
             {source.pointer()}});
    }
    return tileset;
}

const std::vector<Tileset>& TiledLibrary::tilesets() {
    if (!tilesets_.empty()) return tilesets_;
    forEachGiven(map_["tilesets"], [&](const JsonNode& entry) { tilesets_.push_back(readTileset(entry)); });
    if (tilesets_.empty()) tilesets_.emplace_back();
    std::ranges::stable_sort(tilesets_, {}, &Tileset::firstGid);
    return tilesets_;
}

const Tileset& TiledLibrary::tilesetOf(std::uint32_t gid) {
    const auto next = std::ranges::upper_bound(tilesets(), gid, {}, &Tileset::firstGid);
    return next == tilesets_.begin() ? *next : *(next - 1);
}

const Json& TiledLibrary::templateOf(const JsonNode& object) {
    const JsonNode name = object["template"];
    if (const auto known = templates_.find(name.text()); known != templates_.end()) return known->second;
    const std::optional<Json> file = readFile(name);
    if (!file) {
        throw ImportFault{{code::schema,
                           {name.pointer()},
                           fmt::format("cannot read the template {}, which has this object's shape",
                                       shortened(name.text())),
                           "put it back, by that path from the map's folder, or detach the object in Tiled"}};
    }
    return templates_[name.text()] = withinFile(name, [&] {
               const JsonNode root(*file);
               if (!root["object"].json().is_object()) throw root["object"].isNot("an object");
               Json base = root["object"].json();
               base["properties"] = tiledPropertiesOf(root["object"]);
               // A template numbers its tile within a tileset of its own, which the map has too.
               if (base.contains("gid")) base["gid"] = gidInMap(root, pathOf(name.text()));
               return base;
           });
}

std::uint32_t TiledLibrary::gidInMap(const JsonNode& root, const std::filesystem::path& path) const {
    const JsonNode own = root["tilesets"].isGiven() ? *root["tilesets"].elements() : root["tileset"];
    if (!own["source"].isGiven()) return 0;
    const std::filesystem::path source =
        (path.parent_path() / pathOf(own["source"].text())).lexically_normal();
    std::uint32_t gid = 0;
    forEachGiven(map_["tilesets"], [&](const JsonNode& entry) {
        if (entry["source"].isGiven() && pathOf(entry["source"].text()).lexically_normal() == source)
            gid = gidOf(entry["firstgid"]) + gidOf(root["object"]["gid"]) - gidOf(own["firstgid"]);
    });
    return gid;
}

}  // namespace baker
