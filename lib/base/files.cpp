#include "base/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <new>
#include <random>

#include "base/digest.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

CallError failure(std::string_view verb, const fs::path& path, int error) {
    // As if `new` had failed, so that no caller takes it for a missing file and goes on.
    if (const std::new_handler onNoMemory = std::get_new_handler(); onNoMemory && error == ENOMEM)
        onNoMemory();
    return CallError(
        fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(error)));
}

fs::path temporaryBeside(const fs::path& place) {
    return place.parent_path() / fmt::format(".landbake-{:08x}.tmp", std::random_device()());
}

/// A read-only file's are not passed on, since Windows could then not remove the new one.
void passOnPermissions(const fs::path& old, const fs::path& replacement) {
    std::error_code hasNone;
    const fs::file_status status = fs::symlink_status(old, hasNone);
    if (fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_write) != fs::perms::none)
        fs::permissions(replacement, status.permissions() & fs::perms::all, hasNone);
}

}  // namespace

std::optional<std::string> readFile(const fs::path& path, std::size_t maxBytes) {
    const OpenFile file = openToRead(path);
    if (!file) throw failure("read", path, errno);
    const std::uintmax_t expected = fs::is_regular_file(path) ? fs::file_size(path) : 0;
    if (expected > maxBytes) return std::nullopt;
    std::string bytes(expected, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    // A pipe has no size, and a file may be growing.
    std::array<char, 4096> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > maxBytes) return std::nullopt;
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) throw failure("read", path, errno);
    return bytes;
}

bool holdsBytes(const fs::path& path, std::string_view bytes) {
    std::error_code notAFile;
    const OpenFile file = fs::file_size(path, notAFile) == bytes.size() ? openToRead(path) : nullptr;
    if (!file) return false;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (!bytes.starts_with({block.data(), count})) return false;
        bytes.remove_prefix(count);
    }
    return bytes.empty();
}

PendingFile::PendingFile(fs::path place, std::string_view bytes, Durability durability)
    : place_(std::move(place)) {
    // Found now, this fails the bake before any file is replaced.
    if (fs::is_directory(place_)) throw failure("write", place_, EISDIR);
    do {
        temporary_ = temporaryBeside(place_);
        file_ = createInUse(temporary_);
    } while (!file_ && errno == EEXIST);
    if (!file_) throw failure("write", place_, errno);
    passOnPermissions(place_, temporary_);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0 || (durability == Durability::Synced && !syncFile(file_.get()))) {
        const int error = errno;
        discard();
        throw failure("write", place_, error);
    }
}

PendingFile::~PendingFile() { discard(); }

void PendingFile::commitAs(const fs::path& path) {
    moveIntoPlace(temporary_, path);
    temporary_.clear();
    close();
}

void PendingFile::discard() noexcept {
    close();
    std::error_code leftAsLitter;
    if (!temporary_.empty()) fs::remove(temporary_, leftAsLitter);
}

void moveIntoPlace(const fs::path& file, const fs::path& place) {
    if (const std::string fault = renameOver(file, place, temporaryBeside(place)); !fault.empty())
        throw CallError(fmt::format("cannot replace {}: {}", place.string(), fault));
}

bool isPendingName(const fs::path& path) {
    // In the system's own characters, since another program's file need not have a name in Unicode.
    return std::ranges::equal(
        path.filename().native(), std::string_view(".landbake-########.tmp"),
        [](auto given, char wanted) { return wanted == '#' ? isHexDigit(given) : given == wanted; });
}

bool clearLitter(const fs::path& folder) {
    bool isFound = false;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable)) {
        if (!isPendingName(entry->path())) continue;
        removeUnlessInUse(entry->path());
        isFound = true;
    }
    return isFound;
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    if (holdsBytes(path, bytes)) return;
    if (path.has_parent_path()) makeFolder(path.parent_path());
    PendingFile(fs::is_symlink(path) ? fs::weakly_canonical(path) : path, bytes).commit();
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw failure("make the folder", folder, error.value());
}

}  // namespace baker
