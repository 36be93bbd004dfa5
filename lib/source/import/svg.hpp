#pragma once

#include <pugixml.hpp>

#include "source/import/drawing.hpp"
#include "source/import/options.hpp"

namespace baker {

/// `root` is the `<svg>` element. Throws `ImportFault`.
Drawing readSvg(pugi::xml_node root, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
