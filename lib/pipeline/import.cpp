#include "pipeline/import.hpp"

#include "import/import_file.hpp"
#include "island/island_stage.hpp"
#include "map/map_file.hpp"
#include "model/limits.hpp"
#include "model/parallel.hpp"
#include "pipeline/files.hpp"

namespace baker {
namespace {

void chooseSizes(Draft& draft) {
    const Settings defaults = MapFile("", "[]").map().settings;
    forEachIndex(draft.size(), [&](std::size_t i) {
        DraftIsland& island = draft[i];
        if (!island.size) island.size = largestSizeFor(island.rings, defaults);
    });
}

}  // namespace

Import importFile(const std::filesystem::path& source, const std::filesystem::path& destination,
                  ImportOptions options) {
    const std::optional<std::string> text = readFile(source, limit::fileBytes);
    if (!text) return {.diagnostics = {MapFile::tooLarge(source.string())}};
    std::vector<std::filesystem::path> inputs;
    options.readBeside = [&](const std::filesystem::path& name) -> std::optional<std::string> {
        const std::filesystem::path path = source.parent_path() / name;
        if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
        return readFile(inputs.emplace_back(path), limit::fileBytes);
    };
    DraftedFile drafted = draftFrom(source.string(), *text, options);
    Import result{.remarks = std::move(drafted.remarks),
                  .diagnostics = std::move(drafted.errors),
                  .inputs = std::move(inputs)};
    if (!result.diagnostics.empty()) return result;

    chooseSizes(drafted.draft);
    std::string map = mapTextOf(drafted.draft);
    if (map.size() > limit::fileBytes) return {.diagnostics = {MapFile::tooLarge(destination.string())}};
    Build build = buildText(destination, map, {});
    result.counts = countsOf(build);
    result.diagnostics = std::move(build.diagnostics);
    if (countOf(Severity::Error, result.diagnostics) == 0) result.text = std::move(map);
    return result;
}

}  // namespace baker
