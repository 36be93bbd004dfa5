// What the proof says of small maps.
#pragma once

#include "support/canal.hpp"

namespace baker::test {

/// A line for each diagnostic, with its code and its message.
inline std::string faultsOf(const std::string& map) {
    std::string lines;
    for (const Diagnostic& found : build(map).diagnostics)
        lines += fmt::format("{}{}: {}", lines.empty() ? "" : "\n", found.code.name, found.message);
    return lines;
}

inline std::string faultsAlong(std::vector<std::string> features, const std::string& settings = "") {
    features.push_back(startAt(100));
    return faultsOf(canal(features, settings));
}

inline std::string keyAt(double x, const std::string& flag = "brass") {
    return spot(flag + "_key", "pickup", x, fmt::format(R"("grants": "{}")", flag));
}

inline const std::string needsBrass = R"("needs": "brass")", hearsBell = R"("signal": "bell")";
inline const std::string fromWest = R"("side": 270)";

}  // namespace baker::test
