#include "build/import.hpp"

#include <fmt/format.h>

#include "bake/island/island_stage.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "source/import/import_file.hpp"
#include "source/import/map_text.hpp"
#include "source/import/record.hpp"
#include "source/import/update.hpp"

namespace baker {
namespace {

/// Gives the text of the map that comes of a draft, and of the record of its import.
using MapWriter = std::function<std::string(DraftedFile&, const Json& record)>;

void chooseSizes(Draft& draft) {
    const MapSettings defaults = MapFile("", "[]").map().settings;
    forEachIndex(draft.size(), [&](std::size_t i) {
        DraftIsland& island = draft[i];
        if (!island.size) island.size = largestSizeFor(island.rings, defaults);
        freeAnchors(island, coastWidth(defaults.profiles.at(static_cast<std::size_t>(*island.size))));
    });
}

Import importWith(const std::filesystem::path& source, const std::filesystem::path& destination,
                  ImportOptions options, const MapWriter& write) {
    const std::optional<std::string> text = readFile(source, limit::fileBytes);
    if (!text) return {.diagnostics = {MapFile::tooLarge(source.string())}};
    Import result;
    options.readBeside = [&](const std::filesystem::path& name) -> std::optional<std::string> {
        const std::filesystem::path path = source.parent_path() / name;
        if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
        return readFile(result.inputs.emplace_back(path), limit::fileBytes);
    };
    std::string map;
    DraftedFile drafted = draftFrom(source.string(), *text, options, [&](DraftedFile& file) {
        chooseSizes(file.draft);
        options.centre = file.centre;
        map = write(file, recordOf(options));
    });
    result.remarks = std::move(drafted.remarks);
    result.diagnostics = std::move(drafted.errors);
    if (!result.diagnostics.empty()) return result;

    if (map.size() > limit::fileBytes) return {.diagnostics = {MapFile::tooLarge(destination.string())}};
    Build build = buildText(destination, map, {.depth = Depth::Check});
    result.counts = countsOf(build);
    result.diagnostics = std::move(build.diagnostics);
    if (countOf(Severity::Error, result.diagnostics) == 0) result.text = std::move(map);
    return result;
}

}  // namespace

Import importFile(const std::filesystem::path& source, const std::filesystem::path& destination,
                  ImportOptions options) {
    return importWith(source, destination, std::move(options), [](DraftedFile& file, const Json& record) {
        return mapTextOf(file.draft, file.features, record);
    });
}

Import importAgain(const std::filesystem::path& source, const std::filesystem::path& map,
                   const std::function<void(ImportOptions&)>& amend) {
    const std::optional<std::string> text = readFile(map, limit::fileBytes);
    if (!text) return {.diagnostics = {MapFile::tooLarge(map.string())}};
    const MapFile existing(map.string(), *text);
    if (Diagnostics errors = errorsAmong(existing.report()); !errors.empty())
        return {.diagnostics = std::move(errors)};

    ImportOptions options = optionsIn(Json::parse(existing.normalText()).value("import", Json()));
    const double scale = options.scale;
    amend(options);
    if (scale != 1 && options.scale != scale)
        throw CallError(
            fmt::format("{} was imported at --scale {}, and another would leave behind all that was placed "
                        "in it; import to a new map, or leave out --scale",
                        map.string(), scale));
    return importWith(source, map, std::move(options), [&](DraftedFile& file, const Json& record) {
        return updatedMapText(*text, existing, file.draft, file.features, record, file.remarks);
    });
}

}  // namespace baker
