#pragma once

#include <filesystem>
#include <optional>

#include <landbake/world.hpp>

namespace baker::cli {

/// Opens and verifies a .land file. Says why and gives nothing when the runtime refuses it, and throws
/// `CallError` when it cannot be read at all.
std::optional<landbake::World> openWorld(const std::filesystem::path& path);

}  // namespace baker::cli
