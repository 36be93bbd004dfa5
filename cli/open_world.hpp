#pragma once

#include <filesystem>

#include <landbake/world.hpp>

namespace baker::cli {

/// Opens and verifies a .land file. Throws `InputError` when the runtime refuses it, and `CallError` when it
/// cannot be read at all.
landbake::World openWorld(const std::filesystem::path& path);

}  // namespace baker::cli
