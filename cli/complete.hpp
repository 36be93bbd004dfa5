// Shell completion. The scripts in scripts/completion only ask the tool, so they never fall behind its flags.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "commands.hpp"

namespace baker::cli {

inline constexpr std::string_view completionCommand = "__complete";

/// A command's long flags, each with the words that it takes; none where it takes a file, a number or
/// nothing.
using FlagWords = std::map<std::string, std::vector<std::string>>;

/// By command. The tool's own flags are under "".
using Vocabulary = std::map<std::string, FlagWords>;

/// Prints what the last of the words could become, a line each, and nothing where it is a file.
Exit complete(const Vocabulary& vocabulary, const std::vector<std::string>& typed);

}  // namespace baker::cli
