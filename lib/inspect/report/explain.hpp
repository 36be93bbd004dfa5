// What each diagnostic code means. The one source is docs/codes.md, which is compiled in.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

struct CodeGuide {
    Code code;
    std::string meaning;       ///< Plain text, in lines.
    std::string wrong, right;  ///< Whole maps. Both are empty where no map is known to get the code.

    /// The first sentence of the meaning, on one line.
    std::string summary() const;
};

/// In the manual's order.
const std::vector<CodeGuide>& codeGuides();

std::string guideAsText(const CodeGuide& guide);

/// A line for each code.
std::string codeList();

}  // namespace baker
