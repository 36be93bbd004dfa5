// The options of an export. The project's schema describes each, for the file and for the command line alike.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "build/outputs.hpp"

namespace baker {

struct ExportFlag {
    std::string key;  ///< In a project's output, such as "chunkSize".
    std::variant<std::string ExportOptions::*, bool ExportOptions::*, int ExportOptions::*,
                 double ExportOptions::*>
        member;
    std::string name;  ///< On the command line, such as "--chunk-size".
    std::string about, unit;
    std::vector<std::string> words;  ///< Those that it takes, if it is text.
    double least = 0;
    std::optional<double> most;
    bool hasDefault = false;
};

const std::vector<ExportFlag>& exportFlags();

}  // namespace baker
