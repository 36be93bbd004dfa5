#pragma once

#include "check/proof/walkthrough.hpp"

namespace baker {

/// A line for each step, but one for a run of sailing.
std::string walkthroughAsText(const Walkthrough& steps);

/// docs/reference/features.md has the form.
std::string walkthroughAsJson(const Walkthrough& steps);

}  // namespace baker
