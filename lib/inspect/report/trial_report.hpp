#pragma once

#include <string>

#include "inspect/sail/trial.hpp"

namespace baker {

/// With every count, and the first few of each list.
std::string trialAsText(const Trial& trial);
std::string trialAsJson(const Trial& trial);

}  // namespace baker
