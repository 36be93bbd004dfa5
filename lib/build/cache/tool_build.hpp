#pragma once

#include <string_view>

namespace baker {

/// Differs between any two builds of the tool that could differ in a result.
std::string_view toolBuildId();

}  // namespace baker
