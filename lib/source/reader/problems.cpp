#include "source/reader/problems.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {

void stopAtProblemLimit(Diagnostics& diagnostics) {
    constexpr std::size_t shown = 100;
    diagnostics.resize(std::min(diagnostics.size(), shown));
    diagnostics.push_back(
        {code::limit,
         {"", false, TextSpan{}},
         fmt::format("the file has more than the limit of {} problems, so it was not read to the end",
                     grouped(limit::problems)),
         "mend the kinds of problem that are shown, throughout the file"});
}

}  // namespace baker
