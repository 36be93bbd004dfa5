#pragma once

#include <pugixml.hpp>

#include "source/import/drawing.hpp"

namespace baker {

/// In attributes, the entities that the file's own DOCTYPE declares are replaced. Throws `ImportFault` for
/// text that is not XML, or is past a limit.
pugi::xml_document parseXml(std::string_view text);

/// Without the prefix "svg:", which some programs give to each element. Other prefixes stay.
std::string_view localName(pugi::xml_node element);

/// With U+FFFD for each byte that is not UTF-8, which the parser lets through and JSON cannot hold.
std::string asUtf8(std::string_view text);

/// XML that is in UTF-16 with a byte order mark, as UTF-8. Nothing for any other bytes.
std::optional<std::string> xmlFromUtf16(std::string_view bytes);

/// Stands for a place in a file that is not JSON: "@" and the offset of a byte. Anything may follow a "/".
std::string pointerAt(std::size_t offset);
std::string pointerTo(pugi::xml_node element);

/// Nothing for a JSON pointer.
std::optional<std::size_t> offsetIn(std::string_view pointer);

}  // namespace baker
