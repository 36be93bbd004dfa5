// What a Tiled map takes from its tilesets and templates, which may be files of their own.
#pragma once

#include <map>

#include "source/import/json_node.hpp"
#include "source/import/options.hpp"

namespace baker {

/// The custom properties of an object or a tile, with its name and its class where those do not give them. A
/// reference to an object is `{"object": id}`.
Json tiledPropertiesOf(const JsonNode& owner);

struct Tileset {
    std::string name;
    std::uint32_t firstGid = 1;
    std::map<std::uint32_t, Json> properties;       ///< By the ID of a tile that has any.
    std::map<std::uint32_t, std::string> terrains;  ///< By a tile's ID, the one that covers most of it.
    std::string alignment;                          ///< How tile objects align, such as "bottomleft".
};

class TiledLibrary {
public:
    TiledLibrary(const JsonNode& map, const ImportOptions& options, Remarks& remarks);

    /// At least one, by rising `firstGid`. They are read at the first call.
    const std::vector<Tileset>& tilesets();
    const Tileset& tilesetOf(std::uint32_t gid);

    /// The object of the template that an instance names. Throws `ImportFault` where there is none.
    const Json& templateOf(const JsonNode& object);

private:
    /// Nothing where the file cannot be read.
    std::optional<Json> readFile(const JsonNode& name) const;
    Tileset readTileset(const JsonNode& entry);
    /// The map's GID for the tile of the template at `path`. 0 where the map lacks the tile's tileset.
    std::uint32_t gidInMap(const JsonNode& root, const std::filesystem::path& path) const;

    const JsonNode& map_;
    const ImportOptions& options_;
    Remarks& remarks_;
    std::vector<Tileset> tilesets_;
    std::map<std::string, Json> templates_;
};

}  // namespace baker
