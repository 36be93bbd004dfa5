#pragma once

#include <string>
#include <vector>

#include "source/edit/rewrite.hpp"

namespace baker {

/// Places each harbour and anchor by position instead of by edge number, where it stands now. Gives a remark
/// on each that no position can express, which keeps its numbers.
std::vector<std::string> placeByPosition(Json& document);

}  // namespace baker
