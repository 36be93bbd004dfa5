#include "build/cache/cache.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "build/cache/cache_folder.hpp"
#include "build/cache/secret.hpp"

namespace baker {
namespace {

/// Enough to undo an edit or two for nothing.
constexpr std::size_t generationsHeld = 3;

}  // namespace

Cache::Cache(CacheOptions options) : options_(std::move(options)) {
    if (options_.folder.empty()) return;
    // A folder that cannot be made is reported with the first write. A file in its place is a wrong call.
    std::error_code error;
    if (!std::filesystem::create_directories(options_.folder, error) && exists(options_.folder, error))
        makeFolder(options_.folder);
}

std::optional<std::string> Cache::find(const Digest& key) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto held = held_.find(key); held != held_.end()) {
            ++use_.found;
            held->second.lastUse = generation_;
            return held->second.bytes;
        }
    }
    std::optional<std::string> bytes =
        options_.folder.empty()
            ? std::nullopt
            : readEntry(options_.folder, saltedKey(key, options_.secret), options_.bytes());
    const std::scoped_lock lock(mutex_);
    ++(bytes ? use_.found : use_.made);
    if (bytes) hold(key, *bytes);
    return bytes;
}

void Cache::keep(const Digest& key, const std::string& bytes) {
    std::string fault;
    try {
        if (!options_.folder.empty()) writeEntry(options_.folder, saltedKey(key, options_.secret), bytes);
    } catch (const CallError& error) {
        const std::string_view message = error.what();
        fault = "cannot write to the cache " + options_.folder.string() +
                std::string(message.substr(message.rfind(": ")));
    }
    const std::scoped_lock lock(mutex_);
    if (!fault.empty()) use_.fault = fault;
    hold(key, bytes);
}

void Cache::hold(const Digest& key, const std::string& bytes) {
    if (options_.isInMemory) held_[key] = {bytes, generation_};
}

void Cache::dropOldest() {
    std::map<std::size_t, std::uint64_t, std::greater<>> bytesByLastUse;
    for (const auto& [key, held] : held_) {
        if (generation_ - held.lastUse > generationsHeld) bytesByLastUse[held.lastUse] += held.bytes.size();
    }
    std::uint64_t total = 0;
    const auto tooOld = std::ranges::find_if(bytesByLastUse, [&](const auto& generation) {
        return (total += generation.second) >= options_.spareMegabytes * 1'000'000;
    });
    if (tooOld != bytesByLastUse.end())
        std::erase_if(held_, [&](const auto& entry) { return entry.second.lastUse <= tooOld->first; });
}

CacheUse Cache::trim() {
    if (!options_.folder.empty()) trimEntries(options_.folder, options_.bytes());
    const std::scoped_lock lock(mutex_);
    if (use_.made > 0) ++generation_;
    dropOldest();
    return std::exchange(use_, {});
}

}  // namespace baker
