// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/early_end.hpp"
#include "base/file_calls.hpp"

namespace baker {

/// The call or the machine is at fault, not the map: a missing file, a full disk.
struct CallError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file other than a map is at fault.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The file's bytes, or nothing when it has more than `maxBytes`. It may be a pipe.
std::optional<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Whether there is a file with just these bytes. One that cannot be read has not.
bool holdsBytes(const std::filesystem::path& path, std::string_view bytes);

/// Whether a file must survive a loss of power, which takes a sync.
enum class Durability { Synced, Unsynced };

/// A file written in full beside its place. Until `commit`, the place is untouched, and
/// destroying this leaves no trace. Ctrl-C waits for that, so keep one only for a moment.
class PendingFile {
public:
    PendingFile(std::filesystem::path place, std::string_view bytes,
                Durability durability = Durability::Synced);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Closes it early, since a process can have only so many files open. The caller has the folder's lock,
    /// which is then all that keeps it from `clearLitter`.
    void close() { file_.reset(); }

    /// Renames it over its place. Whoever has the old file open or mapped keeps the old bytes.
    void commit() { commitAs(place_); }
    /// Renames it over another file of that folder.
    void commitAs(const std::filesystem::path& path);

private:
    void discard() noexcept;

    EndDelay delay_;
    std::filesystem::path place_, temporary_;
    OpenFile file_;
};

/// Renames a file over another in its folder, as `PendingFile::commit` does.
void moveIntoPlace(const std::filesystem::path& file, const std::filesystem::path& place);

/// Whether a file has the name of a `PendingFile`.
bool isPendingName(const std::filesystem::path& path);

/// Removes the pending files that killed processes left in a folder, whose `FolderLock` the caller holds.
/// True if there were any.
bool clearLitter(const std::filesystem::path& folder);

/// Writes one file through a `PendingFile`, unless it holds those bytes already, and makes its folder if need
/// be. A link is followed. Ask a `FileGuard` first.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

void makeFolder(const std::filesystem::path& folder);

}  // namespace baker
