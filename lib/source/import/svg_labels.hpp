// The names that people give to SVG elements, as each editor saves them.
#pragma once

#include <pugixml.hpp>

#include "source/import/drawing.hpp"

namespace baker {

/// Empty where the element has only a name that its editor made up, such as "path123" or "Layer 1".
std::string svgLabelOf(pugi::xml_node element);

/// A JSON object: its label as "name", an id that says something else as "svgId", and its `data-` attributes.
Json svgPropertiesOf(pugi::xml_node element);

/// In lower case and without the number of a copy: "lake" for "Lake 2".
std::string stemOfLabel(std::string_view label);

/// What a remark calls it: `the path "Tortuga"`, or `this path`.
std::string svgPhraseFor(pugi::xml_node element);

}  // namespace baker
