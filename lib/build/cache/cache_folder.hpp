// A cache's entries on disk, one file each. Another process may add or remove one at any moment.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/digest.hpp"

namespace baker {

/// Nothing for an entry that is missing, damaged or over `mostBytes`. It counts as used now.
std::optional<std::string> readEntry(const std::filesystem::path& folder, const Digest& key,
                                     std::uint64_t mostBytes);

/// Throws `CallError` when it cannot.
void writeEntry(const std::filesystem::path& folder, const Digest& key, const std::string& bytes);

/// Removes the entries that were used longest ago until the rest fit, and what killed processes left. No
/// other file is touched.
void trimEntries(const std::filesystem::path& folder, std::uint64_t mostBytes);

}  // namespace baker
