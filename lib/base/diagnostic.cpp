#include "base/diagnostic.hpp"

#include <algorithm>
#include <iterator>

namespace baker {

std::size_t countOf(Severity severity, const Diagnostics& diagnostics) {
    return static_cast<std::size_t>(
        std::ranges::count_if(diagnostics, [&](const Diagnostic& d) { return d.code.severity == severity; }));
}

Diagnostics errorsAmong(Diagnostics diagnostics) {
    std::erase_if(diagnostics, [](const Diagnostic& d) { return d.code.severity != Severity::Error; });
    return diagnostics;
}

void append(Diagnostics& all, Diagnostics more) { std::ranges::move(more, std::back_inserter(all)); }

}  // namespace baker
