#pragma once

#include <string>

namespace baker {

/// For the manifest: their rounding, and so the baked bytes, can differ between versions.
std::string cgalVersion();

std::string clipperVersion();

}  // namespace baker
