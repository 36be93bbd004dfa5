#include "build/diff_side.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "inspect/diff/edition.hpp"
#include "source/reader/map_file.hpp"
#include "source/reader/positions.hpp"

namespace baker {
namespace {

DiffSide sideOfMap(const std::filesystem::path& path, std::string text) {
    const bool isEmpty = trimmed(withoutByteOrderMark(text)).empty();
    Build build = buildText(path, isEmpty ? "[]" : text, {});
    if (Diagnostics errors = errorsAmong(build.diagnostics); !errors.empty())
        return {.errors = std::move(errors), .text = std::move(text)};
    // A file that is not there has no settings to differ from the other's.
    if (isEmpty) build.map.settings.json = "{}";
    OpenLand land = openLandOf(build);
    std::vector<std::filesystem::path> inputs = inputsOf(build);
    return {{},
            std::move(build.map),
            std::move(land),
            std::move(text),
            std::move(build.spelling),
            std::move(inputs)};
}

}  // namespace

DiffSide readDiffSide(const std::filesystem::path& path) {
    const bool isNamedLand = lowerCase(path.extension().string()) == ".land";
    std::optional<std::string> bytes =
        readFile(path, isNamedLand ? std::numeric_limits<std::size_t>::max() : limit::fileBytes);
    if (!bytes) return {{MapFile::tooLarge(path.string())}};
    // Git and the shell pass files under names of their own, so the bytes decide too.
    const bool isLand =
        bytes->starts_with(std::string_view(landbake::detail::magic.data(), landbake::detail::magic.size()));
    if (bytes->empty() || !(isNamedLand || isLand)) return sideOfMap(path, std::move(*bytes));

    OpenLand land(std::move(*bytes));
    if (!land.world) throw InputError(fmt::format("{}: {}", path.string(), describe(land.world.status)));
    Map map = mapOf(*land.world);
    return {{}, std::move(map), std::move(land)};
}

void readDespiteLostHarbors(DiffSide& side) {
    std::string text(withoutByteOrderMark(side.text));
    std::map<std::string, std::size_t> givenEdges;
    for (const Diagnostic& error : side.errors) {
        const std::optional<std::size_t> edge = numberIn<std::size_t>(error.place.token);
        if (error.code != code::harborEdge || !edge) return;
        givenEdges[error.island.value()] = *edge;
        // As long as the number was, so that every place stays where it is.
        const std::size_t digits = error.place.token.size();
        text.replace(error.place.span.value().begin, digits, fmt::format("{:<{}}", 0, digits));
    }
    if (givenEdges.empty()) return;
    Diagnostics errors = std::move(side.errors);
    side = sideOfMap(errors.front().file, std::move(text));
    side.errors = std::move(errors);
    for (MapIsland& island : side.map.islands) {
        if (givenEdges.contains(island.id)) island.harborEdge = givenEdges[island.id];
    }
}

Changes changesBetween(const DiffSide& before, const DiffSide& after) {
    Changes changes = compare({before.map, *before.land.world}, {after.map, *after.land.world});
    if (after.text.empty()) return changes;
    std::vector<Place*> places;
    for (Change& change : changes) {
        for (Edit& edit : change.fix) {
            edit.pointer = after.spelling.asWritten(edit.pointer);
            places.push_back(&edit.place.emplace(edit.pointer));
        }
    }
    findPositions(withoutByteOrderMark(after.text), places);
    return changes;
}

}  // namespace baker
