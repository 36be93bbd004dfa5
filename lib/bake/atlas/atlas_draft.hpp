#pragma once

#include "bake/pieces/sea_pieces.hpp"
#include "base/ranges.hpp"
#include "geometry/packed_tree.hpp"

namespace baker {

/// An atlas while it is being filled.
struct AtlasDraft {
    AtlasRecords records;
    TextPool texts;

    landbake::detail::Text addText(const std::string& text) { return texts.add(text, records.text); }
};

/// Over features, or regions.
template <class Record>
void packInto(const std::vector<Record>& records, std::vector<BoxRecord>& boxes,
              std::vector<std::uint32_t>& order) {
    std::vector<BoxRecord> bounds;
    std::vector<Vec2> centres;
    for (const Record& record : records) {
        bounds.push_back(record.bounds);
        centres.push_back(inMillimetres(record.bounds.min) + inMillimetres(record.bounds.max));
    }
    PackedTree tree = packTree(bounds, centres);
    boxes = std::move(tree.boxes);
    order = std::move(tree.order);
}

}  // namespace baker
