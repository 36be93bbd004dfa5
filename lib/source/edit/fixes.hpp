#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace baker {

/// What a button for the diagnostic's fix says, such as `Write "Dock"`. Empty where it has none.
std::string titleOfFix(const Diagnostic& diagnostic);

struct FixedText {
    std::string text;
    Diagnostics mended;
};

/// Applies the fixes of diagnostics from `MapFile::report` on this text. Of two that overlap, the later is
/// left out. One fix may bring another mistake to light, so check the result again.
///
/// Only a mistake with one right answer has a fix. So none adds a missing bracket or colon, quotes a bare
/// value, or chooses between two values of a repeated key. None removes a vertex, which would renumber edges.
FixedText withFixes(std::string_view text, std::span<const Diagnostic> diagnostics);

}  // namespace baker
