// Reading and writing whole files. The only code in the tool that knows the operating system's file calls.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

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

/// A file written in full and synced beside its place. Until `commit`, the place is untouched, and
/// destroying this leaves no trace.
class PendingFile {
public:
    PendingFile(std::filesystem::path place, std::string_view bytes);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Renames it over its place. Whoever has the old file open or mapped keeps the old bytes.
    void commit();

private:
    std::filesystem::path place_, temporary_;
};

/// Writes one file in that way, making its folder if need be. A link is followed.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// Throws `CallError` when writing `output` would destroy `input`.
void checkIsNoInput(const std::filesystem::path& output, const std::filesystem::path& input);

void makeFolder(const std::filesystem::path& folder);

/// Makes the renames in a folder last through a power cut, where the file system can.
void syncFolder(const std::filesystem::path& folder);

}  // namespace baker
