#pragma once

#include <optional>
#include <string>

#include "bake/link/pack.hpp"

namespace baker {

/// A .land file of version 1 in the current format, with its bake id and the sections that this release does
/// not know. Nothing where its records are damaged.
std::optional<std::string> upgraded(const Unpacked& old);

}  // namespace baker
