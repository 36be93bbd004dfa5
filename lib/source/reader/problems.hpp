// A problem costs far more memory than the few bytes of a file that cause it, so reading stops at a limit.
#pragma once

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace baker {

/// Each loop that a file can make endless asks this.
inline bool hasTooManyProblems(const Diagnostics& diagnostics) {
    return diagnostics.size() > limit::problems;
}

/// Keeps the first few, and adds the error that says why reading stopped.
void stopAtProblemLimit(Diagnostics& diagnostics);

}  // namespace baker
