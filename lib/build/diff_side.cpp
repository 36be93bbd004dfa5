#include "build/diff_side.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "build/land_file.hpp"
#include "source/edit/rewrite.hpp"
#include "source/reader/json/positions.hpp"
#include "source/reader/map_file.hpp"

namespace baker {
namespace {

/// Opens a .land file, or keeps a map's text for `bakeSide`.
DiffSide readSide(const std::filesystem::path& path) {
    const bool isNamedLand = lowerCase(path.extension().string()) == ".land";
    std::optional<std::string> bytes =
        readFile(path, isNamedLand ? std::numeric_limits<std::size_t>::max() : limit::fileBytes);
    if (!bytes) return {.errors = {MapFile::tooLarge(path.string())}};
    // Git and the shell pass files under names of their own, so the bytes decide too.
    const bool isLand =
        bytes->starts_with(std::string_view(landbake::detail::magic.data(), landbake::detail::magic.size()));
    if (bytes->empty() || !(isNamedLand || isLand)) return {.text = std::move(*bytes)};
    return {.land = openLandBytes(path, std::move(*bytes)).land};
}

void bakeSide(DiffSide& side, const std::filesystem::path& path, LostHarbors lostHarbors) {
    const bool isEmpty = trimmed(withoutByteOrderMark(side.text)).empty();
    Build build =
        buildText(path, isEmpty ? "[]" : side.text, {.depth = Depth::Check, .lostHarbors = lostHarbors});
    side.errors = errorsAmong(build.diagnostics);
    const auto lost = std::ranges::count_if(
        build.map.islands, [](const MapIsland& island) { return island.lostHarborEdge.has_value(); });
    if (std::ssize(side.errors) > lost) {
        // Some of the errors may only come of the harbours' being on edge 0.
        if (lost > 0) bakeSide(side, path, LostHarbors::Unknown);
        return;
    }
    // A file that is not there has no settings to differ from the other's.
    if (isEmpty) build.map.settings.json = "{}";
    side.inputs = inputsOf(build);
    side.land = std::move(build.land);
    side.map = std::move(build.map);
    side.spelling = std::move(build.spelling);
}

/// A version that git or the shell hands over lies elsewhere, so its images are looked for beside the
/// `other`.
void bakeIfMap(DiffSide& side, const std::filesystem::path& path, const std::filesystem::path& other,
               LostHarbors lostHarbors) {
    if (!side.errors.empty() || side.canBeCompared()) return;
    bakeSide(side, path, lostHarbors);
    if (std::ranges::count(side.errors, code::badImage, &Diagnostic::code) == 0) return;
    DiffSide moved{.text = side.text};
    bakeSide(moved, other.parent_path() / path.filename(), lostHarbors);
    if (moved.canBeCompared()) side = std::move(moved);
}

}  // namespace

DiffSides readDiffSides(const std::filesystem::path& before, const std::filesystem::path& after) {
    // One after the other, so that the same file is blamed each time that neither can be read.
    DiffSides sides{readSide(before), readSide(after)};
    // A vertex that is removed can leave `harborEdge` past the last edge, which a diff can mend.
    sideBySide({[&] { bakeIfMap(sides.before, before, after, LostHarbors::Unknown); },
                [&] { bakeIfMap(sides.after, after, before, LostHarbors::OnFirstEdge); }});
    return sides;
}

Changes changesBetween(const DiffSide& before, const DiffSide& after) {
    Changes changes = compare(before.edition(), after.edition());
    if (after.text.empty()) return changes;
    std::vector<Place*> places;
    for (Change& change : changes) {
        for (Edit& edit : change.fix) {
            edit.documentPointer = std::exchange(edit.pointer, after.spelling.asWritten(edit.pointer));
            places.push_back(&edit.place.emplace(edit.pointer));
        }
    }
    findPositions(withoutByteOrderMark(after.text), places);
    return changes;
}

DiffSide withSlidesPutBack(const DiffSide& after, const Changes& changes, const std::filesystem::path& path,
                           const std::filesystem::path& other) {
    DiffSide fixed{.text = rewritten(after.text, [&](Json& document) {
                       for (const Change& change : changes) {
                           for (const Edit& edit : change.fix)
                               document[Json::json_pointer(edit.documentPointer)] = edit.value;
                       }
                   })};
    bakeIfMap(fixed, path, other, LostHarbors::OnFirstEdge);
    return fixed;
}

}  // namespace baker
