#pragma once

#include <functional>

#include "model/baked.hpp"
#include "model/diagnostic.hpp"

namespace baker {

struct RunOptions {
    /// The most threads to use; 0 for one a core. The result is the same for any number.
    int jobs = 0;
    /// Is told the share of the work that is done, from 0 to 1, by one thread at a time.
    std::function<void(double)> onProgress;
    /// Read and check the file, but run no stage.
    bool readOnly = false;
    bool withLods = false;
};

/// Runs every stage on a map. This is the only code that knows their order.
BakedWorld runStages(const Map& map, const RunOptions& options, Diagnostics& diagnostics);

}  // namespace baker
