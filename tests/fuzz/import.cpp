// Any bytes are refused by import, or become a map that reads with no error. So for a track.
#include <boost/crc.hpp>

#include "reports.hpp"
#include "source/import/import_file.hpp"
#include "source/import/map_text.hpp"
#include "source/import/png_pixels.hpp"
#include "source/import/track.hpp"
#include "source/import/update.hpp"

namespace baker::fuzz {
namespace {

void tryTrack(std::string_view text) {
    const Track track = readTrack(text);
    expect(track.fault.empty() || track.points.empty(), "a faulty track has no points");
    for (const Vec2 point : track.points) expect(isOnMap(point), "a track stays on the map");
}

/// With the checksum of each chunk put right, or nearly no changed PNG would get past it.
std::string withPngChecksums(std::string bytes) {
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < 4; ++i) length = length * 256 + static_cast<unsigned char>(bytes[at + i]);
        if (length > bytes.size() - at - 12) break;
        boost::crc_32_type sum;
        sum.process_bytes(&bytes[at + 4], length + 4);
        at += length + 12;
        for (std::size_t i = 0; i < 4; ++i) bytes[at - 1 - i] = static_cast<char>(sum.checksum() >> (8 * i));
    }
    return bytes;
}

void tryUpdate(DraftedFile& file) {
    static const std::string typed =
        R"([{"id": "island-1", "size": "Small", "cityId": "port", "harborWidth": 2,
        "polygon": [[0, 0], [200, 0], [200, -200], [0, -200]], "holes": null, // A comment.
        "anchors": [{"edge": 1, "type": "Dock"}, {"at": [9, -9], "type": "Lighthouse"}]}])";
    static const MapFile existing("map.json", typed);
    const std::string updated = updatedMapText(typed, existing, file.draft, file.features, {}, file.remarks);
    const Diagnostics errors = errorsAmong(MapFile("map.json", updated).report());
    expect(std::ranges::count(errors, code::syntax, &Diagnostic::code) == 0 &&
               std::ranges::count(errors, code::duplicateKey, &Diagnostic::code) == 0,
           "an update writes JSON", updated);
}

void tryImport(std::string_view text, const ImportOptions& options) {
    DraftedFile file = draftFrom("source.json", text, options);
    expect(file.draft.empty() != file.errors.empty(), "there are islands or errors");
    if (file.draft.empty()) return expectPrintable(file.errors, text);

    // The pipeline chooses sizes, by a stage that is not under test here.
    for (DraftIsland& island : file.draft) island.size = island.size.value_or(IslandSize::Reef);
    const std::string map = mapTextOf(file.draft, file.features);
    const MapFile read("map.json", map);
    Diagnostics errors = errorsAmong(read.report());
    // Properties may lie deeper in the map than in their source. `import` then refuses, with this error.
    const auto isInProperties = [](const Diagnostic& error) {
        return error.code == code::limit && error.place.pointer.find("/properties") != std::string::npos;
    };
    if (std::ranges::any_of(errors, isInProperties)) return;
    expect(errors.empty(), "what is imported reads as a map", diagnosticsAsText(errors, false) + map);
    expect(read.map().islands.size() == file.draft.size(), "no island is lost", map);
    expect(updatedMapText(map, read, file.draft, file.features, {}, file.remarks) == map,
           "an update from the same source changes nothing", map);
    tryUpdate(file);
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = baker::fuzz::textOf(data, size);
    baker::fuzz::tryTrack(text);
    baker::fuzz::tryImport(text, {});
    baker::fuzz::tryImport(text, {.scale = 500, .simplify = 0.05});
    // The file also stands for each template and tileset that it names.
    baker::fuzz::tryImport(text,
                           {.where = {"type=island"},
                            .crop = {0, 0, 150, 150},
                            .crs = "none",
                            .water = {"0"},
                            .smooth = true,
                            .readBeside = [&](const std::filesystem::path&) { return std::string(text); }});
    if (baker::isPng(text))
        baker::fuzz::tryImport(baker::fuzz::withPngChecksums(std::string(text)), {.land = "dark"});
    return 0;
}
