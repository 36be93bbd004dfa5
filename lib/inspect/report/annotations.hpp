// Diagnostics in the forms that CI services show beside the lines of a file.
#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace baker {

/// One workflow command of GitHub Actions a line.
std::string diagnosticsAsGithub(const Diagnostics& diagnostics);

/// A SARIF 2.1.0 log with one run.
std::string diagnosticsAsSarif(const Diagnostics& diagnostics);

}  // namespace baker
