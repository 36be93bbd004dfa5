#pragma once

#include <string>

namespace baker {

/// "changed its properties: flag, goods". Each is a JSON object, or empty.
std::string propertiesChange(const std::string& before, const std::string& after);

}  // namespace baker
