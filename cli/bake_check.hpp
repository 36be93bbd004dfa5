#pragma once

#include "commands.hpp"

namespace baker::cli {

/// Does what `--check` asks: says what is stale in each output, and writes nothing.
Exit checkOutputs(OutputFlags flags);

}  // namespace baker::cli
