#pragma once

#include <string>

#include "import/draft.hpp"

namespace baker {

struct DraftedFile {
    Draft draft;         ///< Empty after an error.
    Diagnostics errors;  ///< Ready to show.
    Remarks remarks;     ///< With their positions, in the order of the file.
};

/// Reads GeoJSON or a Tiled JSON map, whichever the text is. `name` is what messages call the file.
DraftedFile draftFrom(const std::string& name, std::string_view text, const ImportOptions& options);

}  // namespace baker
