#include "build/cache/cache_folder.hpp"

#include <algorithm>
#include <vector>

#include "base/files.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view entryEnding = ".landbake-cache";
/// No live process takes this long over one entry.
constexpr std::chrono::minutes oldestPending{10};
/// A small file takes a whole block of the disk.
constexpr std::uint64_t blockBytes = 4096;

fs::path entryPath(const fs::path& folder, const Digest& key) {
    return folder / toHex(key).append(entryEnding);
}

bool isEntryName(const fs::path& name) {
    const fs::path::string_type key = name.stem().native();
    return name.extension() == entryEnding && key.size() == 2 * sizeof(Digest) &&
           std::ranges::all_of(key, [](auto digit) { return isHexDigit(digit); });
}

/// What an entry ends in. It holds the key too, so that a sound entry under another's name is refused.
std::string sealOf(const Digest& key, std::string_view bytes) { return toHex(key) + toHex(digestOf(bytes)); }
constexpr std::size_t sealBytes = 4 * sizeof(Digest);

}  // namespace

std::optional<std::string> readEntry(const fs::path& folder, const Digest& key, std::uint64_t mostBytes) try {
    const fs::path path = entryPath(folder, key);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string bytes = error || size > mostBytes ? "" : readFile(path, size).value_or("");
    if (bytes.size() < sealBytes) return std::nullopt;
    const std::string seal = bytes.substr(bytes.size() - sealBytes);
    bytes.resize(bytes.size() - sealBytes);
    if (seal != sealOf(key, bytes)) return std::nullopt;
    fs::last_write_time(path, fs::file_time_type::clock::now(), error);
    return bytes;
} catch (const std::runtime_error&) {
    // It was removed meanwhile, or is another user's.
    return std::nullopt;
}

void writeEntry(const fs::path& folder, const Digest& key, const std::string& bytes) {
    PendingFile(entryPath(folder, key), bytes + sealOf(key, bytes), Durability::Unsynced).commit();
}

void trimEntries(const fs::path& folder, std::uint64_t mostBytes) {
    struct Entry {
        fs::file_time_type used;
        std::uint64_t bytes;
        fs::path path;
    };
    std::vector<Entry> entries;
    std::error_code unlisted;
    std::error_code gone;
    for (fs::directory_iterator file(folder, unlisted); file != fs::directory_iterator();
         file.increment(unlisted)) {
        const bool isEntry = isEntryName(file->path());
        if (!isEntry && !isPendingName(file->path())) continue;
        const Entry entry{file->last_write_time(gone), file->file_size(gone), file->path()};
        if (gone) continue;
        if (isEntry) {
            entries.push_back(entry);
        } else if (entry.used < fs::file_time_type::clock::now() - oldestPending) {
            fs::remove(entry.path, gone);
        }
    }
    std::ranges::sort(entries, std::greater{}, &Entry::used);
    std::uint64_t total = 0;
    for (const Entry& entry : entries) {
        const std::uint64_t bytes = (entry.bytes + blockBytes - 1) / blockBytes * blockBytes;
        if (total + bytes > mostBytes) {
            fs::remove(entry.path, gone);
        } else {
            total += bytes;
        }
    }
}

}  // namespace baker
