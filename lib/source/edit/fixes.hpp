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
FixedText withFixes(std::string_view text, std::span<const Diagnostic> diagnostics);

}  // namespace baker
