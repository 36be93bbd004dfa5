#pragma once

#include <string_view>

#include "base/diagnostic.hpp"

namespace baker {

/// Gives a syntax error its fix, if it is a slip with one right answer, such as a stray comma. The fix also
/// mends the later slips, up to the first mistake of another kind: a parse for each would take too long.
void addSyntaxFix(std::string_view text, Diagnostic& error);

}  // namespace baker
