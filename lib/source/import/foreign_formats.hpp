// Formats that people give to `import`, which it does not read. Each error says how to convert the file.
#pragma once

#include <optional>
#include <string_view>

#include "source/import/drawing.hpp"

namespace baker {

/// For a file that is not even JSON or XML, and so has no place to show. Nothing for one that may be.
std::optional<ImportFault> faultOfForeignBytes(std::string_view bytes);

/// For XML, by the name of its outermost element.
ImportFault faultOfForeignXml(std::string_view root);

/// Nothing for JSON of no foreign kind that is known.
std::optional<ImportFault> faultOfForeignJson(const Json& document);

}  // namespace baker
