#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/build.hpp"
#include "sea/voyages.hpp"

namespace baker {

struct PreviewOptions {
    std::vector<RouteRequest> routes;
    std::filesystem::path track;  ///< Empty for none.
    bool isWatched = false;       ///< The open page is to follow its file.
};

struct Preview {
    std::string page;
    Overlays overlays;
};

/// The page for a build, errors or not. Throws `CallError` when the track cannot be read, and `InputError`
/// when it makes no sense.
Preview previewOf(const Build& build, const PreviewOptions& options);

}  // namespace baker
