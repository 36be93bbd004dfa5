// For the commands that change a map's own file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace baker::cli {

/// Throws `CallError` for a pipe or a device. Ask before reading, which would drain it.
void checkIsPlainFile(const std::filesystem::path& map);

/// Throws `CallError` when the file cannot be read, and `InputError` when it is past the limit.
std::string readMapText(const std::filesystem::path& map);

/// Replaces the file at one stroke, unless the two texts are equal. Throws `CallError`, with nothing written,
/// for a file that is read-only or no longer holds `before`.
void changeInPlace(const std::filesystem::path& map, std::string_view before, std::string_view after);

}  // namespace baker::cli
