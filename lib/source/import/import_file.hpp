#pragma once

#include <string>

#include "source/import/draft.hpp"

namespace baker {

struct DraftedFile {
    Draft draft;  ///< Empty after an error.
    std::vector<DraftFeature> features;
    std::vector<double> centre;  ///< As `ImportOptions` takes it, where the drawing was moved to the origin.
    Diagnostics errors;          ///< Ready to show.
    Remarks remarks;             ///< With their positions, in the order of the file.
};

/// Reads GeoJSON, a Tiled map, an SVG drawing or a PNG mask, whichever the bytes are. `name` is what messages
/// call the file. A place in a file that has no lines has line 0.
/// `use` is given a draft that has no error, and may add remarks.
DraftedFile draftFrom(const std::string& name, std::string_view text, const ImportOptions& options,
                      const std::function<void(DraftedFile&)>& use = {});

}  // namespace baker
