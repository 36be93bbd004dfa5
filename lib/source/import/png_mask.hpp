#pragma once

#include <string_view>

#include "source/import/drawing.hpp"
#include "source/import/options.hpp"

namespace baker {

/// Traces the land of a PNG. Each pointer is a phrase such as "pixel (12, 30)", or is empty for the whole
/// picture. Throws `ImportFault`.
Drawing readPngMask(std::string_view bytes, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
