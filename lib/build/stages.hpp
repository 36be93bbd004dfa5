#pragma once

#include <filesystem>
#include <functional>

#include "bake/pieces/pieces.hpp"
#include "base/diagnostic.hpp"

namespace baker {

class Cache;

/// How much of a bake is wanted.
enum class Depth {
    Read,   ///< Read and check the file, but run no stage.
    Check,  ///< Every diagnostic, but not the shore tree and the tangents, which only answer queries.
    Whole,
};

struct RunOptions {
    /// Is told the share of the work that is done, from 0 to 1, by one thread at a time.
    std::function<void(double)> onProgress;
    Depth depth = Depth::Whole;
    MeshOptions meshOptions;
    LostHarbors lostHarbors = LostHarbors::Unknown;
    Cache* cache = nullptr;  ///< The result is the same with one as without.
    /// Where models may read files, besides the project that holds the map.
    std::vector<std::filesystem::path> readableFolders;
};

/// Runs every stage on a map. This is the only code that knows their order.
Pieces runStages(const Map& map, const RunOptions& options, Diagnostics& diagnostics);

/// Runs only the stages of the water, for land that is indexed already.
WaterMesh bakeWater(const std::vector<Polygon>& islands, const Land& land,
                    const std::vector<double>& clearances);

}  // namespace baker
