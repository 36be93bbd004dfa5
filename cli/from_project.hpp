// Fills in what a call leaves out: a folder's maps, and the maps and flags of landbake.json. So no command
// need know of projects.
#pragma once

#include <set>
#include <string>

#include "build/project/project.hpp"
#include "commands.hpp"

namespace baker::cli {

/// The long names of the flags on the command line, such as "--strict". They win over the project's.
using GivenFlags = std::set<std::string>;

// Each throws `CallError` for a call that is still not whole, and `ProjectError`.
void fillIn(MapFlags& flags, const GivenFlags& given);
void fillIn(FormatFlags& flags, const GivenFlags& given);
void fillIn(WalkthroughFlags& flags, const GivenFlags& given);
void fillIn(BakeFlags& flags, const GivenFlags& given);
void fillIn(ExportFlags& flags, const GivenFlags& given);
void fillIn(OutputFlags& flags, const GivenFlags& given);
void fillIn(PreviewFlags& flags, const GivenFlags& given);
void fillIn(EditFlags& flags, const GivenFlags& given);

/// As a result in that format of `validate`, or with none, as text on standard error.
void printProjectError(const ProjectError& error, std::string_view format = {});

/// False for a project with mistakes, which are printed as the command would print a map's.
template <class Flags>
bool fillInOrReport(Flags& flags, const GivenFlags& given) try {
    fillIn(flags, given);
    return true;
} catch (const ProjectError& error) {
    if constexpr (std::is_same_v<Flags, ValidateFlags>) {
        printProjectError(error, flags.format);
    } else if constexpr (std::is_same_v<Flags, OutputFlags>) {
        printProjectError(error, flags.format == "text" ? "" : flags.format);
    } else {
        printProjectError(error);
    }
    return false;
}

}  // namespace baker::cli
