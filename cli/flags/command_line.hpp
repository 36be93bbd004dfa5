#pragma once

#include "commands.hpp"

namespace baker::cli {

/// Parses the arguments, and runs the command that they name.
Exit runCommandLine(int argc, char** argv);

}  // namespace baker::cli
