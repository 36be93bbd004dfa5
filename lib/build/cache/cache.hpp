#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "base/digest.hpp"

namespace baker {

struct CacheOptions {
    std::filesystem::path folder;  ///< Empty for none.
    std::uint64_t megabytes = 1000;
    bool isInMemory = false;  ///< Keep the results of the last few builds there too.
    /// How much memory may also hold of older results.
    std::uint64_t spareMegabytes = 0;
    /// The folder's entries are found only with the secret that they were kept with. Empty for none.
    std::string secret;

    std::uint64_t bytes() const { return megabytes * 1'000'000; }
};

/// What one build got from a cache.
struct CacheUse {
    std::size_t found = 0, made = 0;
    std::string fault;  ///< Why results could not be kept, or empty.
};

/// Bytes by key. Threads may share it, and processes may share its folder: an entry appears whole or not at
/// all, and carries a checksum, so that nothing needs a lock or a sync.
class Cache {
public:
    /// Throws `CallError` when the folder cannot be made.
    explicit Cache(CacheOptions options);

    /// Nothing for an entry that is missing or damaged.
    std::optional<std::string> find(const Digest& key);

    void keep(const Digest& key, const std::string& bytes);

    /// Ends a build, and drops what was used longest ago until the rest fits.
    CacheUse trim();

private:
    struct Held {
        std::string bytes;
        std::size_t lastUse;
    };

    void hold(const Digest& key, const std::string& bytes);
    void dropOldest();

    CacheOptions options_;
    std::mutex mutex_;  ///< Over all that follows.
    std::map<Digest, Held> held_;
    std::size_t generation_ = 0;  ///< Counts the builds that made something.
    CacheUse use_;
};

}  // namespace baker
