#pragma once

#include <pugixml.hpp>

#include "import/drawing.hpp"

namespace baker {

/// Throws `ImportFault` for text that is not XML, or is nested past the limit.
pugi::xml_document parseXml(std::string_view text);

/// Stands for a place in a file that is not JSON: "@" and the offset of a byte. Anything may follow a "/".
std::string pointerAt(std::size_t offset);
std::string pointerTo(pugi::xml_node element);

/// Nothing for a JSON pointer.
std::optional<std::size_t> offsetIn(std::string_view pointer);

}  // namespace baker
