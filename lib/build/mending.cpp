#include "build/mending.hpp"

#include "source/edit/fixes.hpp"
#include "source/reader/map_file.hpp"

namespace baker {
namespace {

/// Far more than a map needs. It ends any pair of fixes that would undo each other.
constexpr int mostMendingRounds = 1000;

/// Returns whether there was any.
bool applyFixes(MapText& map, const Diagnostics& diagnostics, Diagnostics& mended) {
    FixedText fixed = withFixes(map.text, diagnostics);
    if (fixed.mended.empty()) return false;
    map.text = std::move(fixed.text);
    append(mended, std::move(fixed.mended));
    return true;
}

/// Returns whether the map has features, whose links only the proof can check.
bool mendByReading(MapText& map, Diagnostics& mended) {
    for (int round = 0; round < mostMendingRounds; ++round) {
        const MapFile file(map.path.string(), map.text);
        if (!applyFixes(map, file.report(), mended)) return !file.map().features.empty();
    }
    return false;
}

std::vector<Build> checkedMaps(const std::vector<MapText>& maps, bool isWorld, const RunOptions& options) {
    if (isWorld) return buildFirstInWorld(maps, options);
    std::vector<Build> builds;
    builds.reserve(maps.size());
    for (const auto& [path, text] : maps) builds.push_back(buildText(path, text, options));
    return builds;
}

}  // namespace

std::vector<Diagnostics> mendMaps(std::vector<MapText>& maps, bool isWorld, const RunOptions& options) {
    std::vector<Diagnostics> mended(maps.size());
    bool mayHaveMore = false;
    for (std::size_t i = 0; i < maps.size(); ++i) mayHaveMore |= mendByReading(maps[i], mended[i]);
    for (int round = 0; mayHaveMore && round < mostMendingRounds; ++round) {
        const std::vector<Build> builds = checkedMaps(maps, isWorld, options);
        mayHaveMore = false;
        for (std::size_t i = 0; i < maps.size(); ++i)
            mayHaveMore |= applyFixes(maps[i], builds[i].diagnostics, mended[i]);
    }
    return mended;
}

}  // namespace baker
