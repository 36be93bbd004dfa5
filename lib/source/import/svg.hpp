#pragma once

#include <pugixml.hpp>

#include "source/import/drawing.hpp"
#include "source/import/options.hpp"

namespace baker {

/// `root` is the `<svg>` element. Throws `ImportFault`. The first rule that fits a shape counts:
/// - Skipped: it is hidden, has neither fill nor stroke, or is open with no fill.
/// - The sea: it fills the page, has other shapes on it, and is not labelled "land". Its fill is the sea's
///   colour, which is otherwise white.
/// - An anchor: it is a circle or an ellipse that is labelled with a built-in type.
/// - Water, which is cut out of the land under it: it or its group is labelled as water; or it has the sea's
///   colour and lies wholly on land, or partly with no label or stroke; or it is unlabelled and blue, and
///   lies wholly on water or on land that is not blue, or close round such land and under it.
/// - Skipped: it is unlabelled, and lies wholly on other land, or has no fill and runs close round a filled
///   shape.
/// - Land: any other. Its shore is the middle of its stroke, and is not cut off at the edge of the page.
Drawing readSvg(pugi::xml_node root, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
