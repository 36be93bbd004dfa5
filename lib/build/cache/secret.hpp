// A repository can come with forged entries in its project's cache. Their names then lack the user's secret,
// so they are never found.
#pragma once

#include <filesystem>
#include <string>

#include "base/digest.hpp"

namespace baker {

/// 128 bits from the system's own source, in hex.
std::string newSecret();

/// The secret in the user's cache folder, which the first call makes. Throws `CallError` where it cannot be
/// kept there, or that folder lies in `repository`, which could then have brought it along.
std::string userSecretOutside(const std::filesystem::path& repository);

/// A key that tells nothing of the secret, and cannot be found without it. With no secret, it is `key`.
Digest saltedKey(const Digest& key, const std::string& secret);

}  // namespace baker
