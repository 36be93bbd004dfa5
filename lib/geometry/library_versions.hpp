#pragma once

#include <string>

namespace baker {

/// For the manifest: the skeleton's rounding, and so the baked bytes, can differ between versions.
std::string cgalVersion();

}  // namespace baker
