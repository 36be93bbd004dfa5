#include "source/import/tiled_land.hpp"

#include <fmt/format.h>

#include <set>

#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "source/import/budget.hpp"
#include "source/import/properties.hpp"
#include "source/import/tile_data.hpp"

namespace baker {
namespace {

const std::vector<std::string> usualWaterNames = {"water", "sea", "ocean"};

std::string nameOfLayer(const TileLayer& layer) {
    return layer.node["name"].isGiven() ? lowerCase(trimmed(layer.node["name"].text())) : "";
}

/// Tells water from land, by the words of --water or else by the usual names.
class WaterTiles {
public:
    WaterTiles(TiledLibrary& library, const std::vector<std::string>& words) : library_(library) {
        for (const std::string& word : words.empty() ? usualWaterNames : words) {
            if (addRange(trimmed(word))) continue;
            const std::string name = lowerCase(trimmed(word));
            if (addNamed(name) || words.empty()) continue;
            throw faultOfFile(
                fmt::format("no tile has the class, terrain, property or tileset \"{}\"", shortened(word)),
                "give --water the IDs that Tiled shows for the tiles, such as 0,5-8 or beach:12");
        }
    }

    bool has(std::uint32_t gid) const {
        return gid == 0 || gids_.contains(gid) || std::ranges::any_of(ranges_, [&](const auto& range) {
                   return gid >= range.first && gid <= range.second;
               });
    }
    bool isEmpty() const { return gids_.empty() && ranges_.empty(); }

    /// As --water takes it.
    std::string wordFor(std::uint32_t gid) const {
        const Tileset& tileset = library_.tilesetOf(gid);
        const bool isFirst = &tileset == library_.tilesets().data();
        return fmt::format("{}{}", isFirst ? "" : tileset.name + ":", gid - tileset.firstGid);
    }

private:
    /// `5`, `5-8`, or either after a tileset's name and a colon.
    bool addRange(std::string_view word) {
        const std::vector<Tileset>& tilesets = library_.tilesets();
        const std::size_t colon = word.rfind(':');
        const auto tileset = std::ranges::find_if(tilesets, [&](const Tileset& each) {
            return colon == std::string_view::npos || landbake::isSameName(each.name, word.substr(0, colon));
        });
        const std::string_view ids = word.substr(colon + 1);
        const auto first = numberIn<std::uint32_t>(ids.substr(0, ids.find('-')));
        const auto last = numberIn<std::uint32_t>(ids.substr(ids.find('-') + 1));
        if (tileset == tilesets.end() || !first || !last || *last < *first) return false;
        ranges_.emplace_back(std::uint64_t{tileset->firstGid} + *first,
                             std::uint64_t{tileset->firstGid} + *last);
        return true;
    }

    bool addNamed(const std::string& name) {
        bool isFound = false;
        const auto add = [&](std::uint32_t gid) {
            gids_.insert(gid);
            isFound = true;
        };
        const std::vector<Tileset>& tilesets = library_.tilesets();
        for (std::size_t i = 0; i < tilesets.size(); ++i) {
            const Tileset& tileset = tilesets[i];
            for (const auto& [id, terrain] : tileset.terrains) {
                if (lowerCase(terrain) == name) add(tileset.firstGid + id);
            }
            for (const auto& [id, properties] : tileset.properties) {
                if (isCalled(properties, name)) add(tileset.firstGid + id);
            }
            if (lowerCase(tileset.name) != name) continue;
            ranges_.emplace_back(tileset.firstGid,
                                 i + 1 < tilesets.size() ? tilesets[i + 1].firstGid - 1 : UINT32_MAX);
            isFound = true;
        }
        return isFound;
    }

    static bool isCalled(const Json& properties, const std::string& name) {
        for (const auto& member : properties.items()) {
            if (member.value() == true && lowerCase(member.key()) == name) return true;
        }
        const std::optional<TextProperty> kind = findText(properties, {"class"});
        return kind && lowerCase(kind->text) == name;
    }

    TiledLibrary& library_;
    std::set<std::uint32_t> gids_;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges_;  ///< The first and the last gid of each.
};

bool hasFewTiles(const TileField& tiles) {
    constexpr std::size_t few = 4;
    std::set<std::uint32_t> kinds;
    return std::ranges::all_of(tiles.values, [&](std::uint32_t gid) {
        kinds.insert(gid);
        return kinds.size() <= few;
    });
}

class LandTracer {
public:
    LandTracer(TiledLibrary& library, const ImportOptions& options, Remarks& remarks)
        : options_(options), remarks_(remarks), water_(library, options.water) {}

    std::vector<DrawnFeature> trace(const JsonNode& map, const std::vector<TileLayer>& layers) {
        std::ranges::any_of(layers, &TileLayer::isNamed) ? takeNamed(layers) : takeLowestShore(layers);
        for (const TileLayer& layer : layers) {
            if (std::ranges::count(taken_, &layer) > 0) continue;
            remarks_.push_back(
                {fmt::format("skipped {}: {}", tiledLabelOf(layer.node, "layer"),
                             layer.isHidden ? "it is hidden" : "--layer picks the tiles to trace"),
                 {layer.node.pointer()}});
        }
        if (taken_.empty()) return {};
        const TileLayer& lowest = *taken_[0];
        const TileField land = landOfAll();
        remarkOnWater(land, lowest.node);

        std::vector<DrawnFeature> islands;
        ImportBudget budget;
        const std::string& pointer = lowest.node.pointer();
        for (DrawnPolygon& polygon : outlinesOf(land, TileGrid(map), options_.smooth, pointer)) {
            for (std::vector<Vec2>& ring : polygon) {
                for (Vec2& vertex : ring)
                    vertex = {vertex.x + lowest.offset.x, -(vertex.z + lowest.offset.z)};
            }
            budget.addIsland(pointer, Json::object());
            islands.push_back({pointer, Json::object(), {DrawnShape{pointer, {std::move(polygon)}}}});
        }
        return islands;
    }

private:
    void takeNamed(const std::vector<TileLayer>& layers) {
        for (const TileLayer& layer : layers) {
            if (!layer.isNamed) continue;
            taken_.push_back(&layer);
            tiles_.push_back(tilesOf(layer.node, cellsRead_));
        }
    }

    /// A layer that a few tiles fill may be the sea, under another that has the islands. One of many tiles is
    /// the ground, and what lies over it is scenery.
    void takeLowestShore(const std::vector<TileLayer>& layers) {
        for (const TileLayer& layer : layers) {
            if (layer.isHidden || std::ranges::count(usualWaterNames, nameOfLayer(layer)) > 0) continue;
            TileField tiles = tilesOf(layer.node, cellsRead_);
            const auto wet =
                std::ranges::count_if(tiles.values, [&](std::uint32_t gid) { return water_.has(gid); });
            if (wet == std::ssize(tiles.values) || (wet == 0 && !taken_.empty())) continue;
            taken_ = {&layer};
            tiles_.clear();
            tiles_.push_back(std::move(tiles));
            if (wet > 0 || !hasFewTiles(tiles_[0])) return;
        }
    }

    /// The topmost tile of each cell, where that is land.
    TileField landOfAll() {
        std::size_t cells = 0;
        TileField land = fieldRound(tiles_, taken_[0]->node, cells);
        for (const TileField& tiles : tiles_) {
            for (std::size_t i = 0; i < tiles.values.size(); ++i) {
                const std::uint32_t gid = tiles.values[i];
                if (gid != 0) land.values[land.indexOf(tiles.cellAt(i))] = water_.has(gid) ? 0 : gid;
            }
        }
        return land;
    }

    void remarkOnWater(const TileField& land, const JsonNode& layer) {
        const std::string label = tiledLabelOf(layer, "layer");
        if (std::ranges::count(land.values, 0) > 0) {
            if (options_.water.empty() && !water_.isEmpty())
                remarks_.push_back(
                    {fmt::format("assumed that the tiles called water, sea or ocean are all the "
                                 "water of {}; --water names others",
                                 label),
                     {layer.pointer()}});
            return;
        }
        std::set<std::uint32_t> rim;
        for (std::size_t i = 0; i < land.values.size(); ++i) {
            const auto [x, y] = land.cellAt(i);
            if (!land.holds({x - 1, y - 1}) || !land.holds({x + 1, y + 1})) rim.insert(land.values[i]);
        }
        constexpr std::size_t mostOffered = 24;
        std::vector<std::string> words;
        for (const std::uint32_t gid : rim) {
            if (words.size() < mostOffered) words.push_back(water_.wordFor(gid));
        }
        remarks_.push_back(
            {fmt::format("every cell of {} is land; if the tiles round its edge are the sea, give --water {}",
                         label, fmt::join(words, ",")),
             {layer.pointer()}});
    }

    const ImportOptions& options_;
    Remarks& remarks_;
    WaterTiles water_;
    std::vector<const TileLayer*> taken_;  ///< The lowest first.
    std::vector<TileField> tiles_;         ///< For each of those.
    std::size_t cellsRead_ = 0;
};

}  // namespace

std::vector<DrawnFeature> traceLand(const JsonNode& map, const std::vector<TileLayer>& layers,
                                    TiledLibrary& library, const ImportOptions& options, Remarks& remarks) {
    return LandTracer(library, options, remarks).trace(map, layers);
}

std::string tiledLabelOf(const JsonNode& node, std::string_view kind) {
    const std::string name = node["name"].isGiven() ? node["name"].text() : "";
    return name.empty() ? fmt::format("this {}", kind) : fmt::format("the {} \"{}\"", kind, shortened(name));
}

}  // namespace baker
