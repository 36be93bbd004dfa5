#include "source/import/tile_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "base/base64.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

constexpr std::size_t mostTileCells = 50'000'000;
constexpr double farthestCell = 1 << 24;
constexpr std::uint32_t gidBits = 0x0fff'ffff;

int cellNumber(const JsonNode& number, double least) {
    const double value = number.numberOr(0);
    if (value < least || value > farthestCell || value != std::floor(value))
        throw number.isNot(fmt::format("a whole number from {} to {}", least, farthestCell));
    return static_cast<int>(value);
}

void makeRoom(TileField& field, const JsonNode& layer, std::size_t& cellsRead) {
    const std::size_t cells = static_cast<std::size_t>(field.width) * static_cast<std::size_t>(field.height);
    if ((cellsRead += cells) > mostTileCells) {
        throw ImportFault{
            {code::limit,
             {layer.pointer()},
             fmt::format("with this layer, the tiles to read span more than the limit of {} cells",
                         grouped(mostTileCells)),
             "pick one layer with --layer, or crop the map"}};
    }
    field.values.resize(cells);
}

ImportFault damagedTiles(const JsonNode& holder, const std::string& what) {
    return {{code::schema,
             {holder["data"].pointer()},
             "the tiles of this layer " + what,
             "save the map again from Tiled"}};
}

/// Empty unless the data unpacks to exactly that size.
std::vector<unsigned char> unpacked(std::vector<unsigned char> packed, const JsonNode& compression,
                                    std::size_t size) {
    const std::string method = compression.isGiven() ? compression.text() : "";
    if (method.empty()) return packed;
    std::vector<unsigned char> bytes(size);
    if (method == "zstd") {
        if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size) bytes.clear();
        return bytes;
    }
    if (method != "zlib" && method != "gzip") throw compression.isNot("zlib, gzip or zstd");
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int withEitherHeader = MAX_WBITS + 32;
    if (inflateInit2(&stream, withEitherHeader) != Z_OK) throw std::bad_alloc();
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END || stream.avail_out != 0) bytes.clear();
    inflateEnd(&stream);
    return bytes;
}

/// `holder` is the layer, or a chunk of it.
TileField blockOf(const JsonNode& holder, const JsonNode& layer, std::size_t& cellsRead) {
    TileField block{{cellNumber(holder["x"], -farthestCell), cellNumber(holder["y"], -farthestCell)},
                    cellNumber(holder["width"], 0),
                    cellNumber(holder["height"], 0)};
    makeRoom(block, layer, cellsRead);
    const std::size_t count = block.values.size();
    const JsonNode data = holder["data"];
    const std::string misfit = fmt::format("do not fill its {} by {} cells", block.width, block.height);
    if (count == 0 || !data.isGiven()) return block;
    if (data.json().is_string()) {
        const std::optional<std::string> packed = fromBase64(data.text());
        if (!packed) throw damagedTiles(holder, "are not base64");
        const std::vector<unsigned char> bytes =
            unpacked({packed->begin(), packed->end()}, layer["compression"], 4 * count);
        if (bytes.size() != 4 * count) throw damagedTiles(holder, misfit);
        for (std::size_t i = 0; i < bytes.size(); ++i)
            block.values[i / 4] |= (std::uint32_t{bytes[i]} << (i % 4 * 8)) & gidBits;
        return block;
    }
    // An infinite map with nothing painted keeps its size.
    if (data.json() == Json::array()) return block;
    if (!data.json().is_array() || data.json().size() != count) throw damagedTiles(holder, misfit);
    std::size_t next = 0;
    for (const JsonNode& tile : data.elements()) block.values[next++] = gidOf(tile);
    return block;
}

}  // namespace

std::uint32_t gidOf(const JsonNode& tile) {
    if (tile.number() < 0 || tile.number() > UINT32_MAX) throw tile.isNot("the number of a tile");
    return static_cast<std::uint32_t>(tile.number()) & gidBits;
}

TileField fieldRound(std::span<const TileField> fields, const JsonNode& layer, std::size_t& cellsRead) {
    if (fields.empty()) return {};
    TileCell first = fields[0].first;
    TileCell end = first;
    for (const TileField& field : fields) {
        first = {std::min(first.x, field.first.x), std::min(first.y, field.first.y)};
        end = {std::max(end.x, field.first.x + field.width), std::max(end.y, field.first.y + field.height)};
    }
    TileField whole{first, end.x - first.x, end.y - first.y};
    makeRoom(whole, layer, cellsRead);
    return whole;
}

TileField tilesOf(const JsonNode& layer, std::size_t& cellsRead) {
    if (!layer["chunks"].isGiven()) return blockOf(layer, layer, cellsRead);
    std::vector<TileField> chunks;
    std::size_t cellsInChunks = cellsRead;
    for (const JsonNode& chunk : layer["chunks"].elements())
        chunks.push_back(blockOf(chunk, layer, cellsInChunks));
    TileField whole = fieldRound(chunks, layer, cellsRead);
    for (const TileField& chunk : chunks) {
        for (std::size_t i = 0; i < chunk.values.size(); ++i)
            whole.values[whole.indexOf(chunk.cellAt(i))] = chunk.values[i];
    }
    cellsRead = std::max(cellsRead, cellsInChunks);
    return whole;
}

}  // namespace baker
