#pragma once

#include <landbake/save.hpp>

namespace baker {

/// For people.
std::string saveAsText(const landbake::Saved& saved);

}  // namespace baker
