// What the page lists as wrong with a world.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

struct ListedProblem {
    Diagnostic diagnostic;
    std::string pointer;  ///< In the map's normal form, however the file spells it.
    std::string fix;      ///< What a button for its fix says, or empty.
};

struct ProblemList {
    std::filesystem::path drawnFile;  ///< Problems of other files have no place on the chart.
    std::vector<ListedProblem> problems;
    std::vector<std::string> unchecked;  ///< Each says what was not checked, and why.
};

/// `problems` and `unchecked`, as web/types.d.ts has them.
nlohmann::json problemData(const ProblemList& list);

std::string writeProblemData(const ProblemList& list);

}  // namespace baker
