#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/file_calls.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

int openFolder(const fs::path& folder) { return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

}  // namespace

std::filesystem::path pathOf(std::string_view utf8) { return utf8; }

OpenFile openToRead(const fs::path& path) { return OpenFile(std::fopen(path.c_str(), "rbe")); }

OpenFile createInUse(const fs::path& path) {
    OpenFile file(std::fopen(path.c_str(), "wbxe"));
    if (!file) return file;
    flock(fileno(file.get()), LOCK_EX);
    // Until it was locked, another process could take it for litter.
    if (struct stat info{}; fstat(fileno(file.get()), &info) == 0 && info.st_nlink == 0) {
        file.reset();
        errno = EEXIST;
    }
    return file;
}

void removeUnlessInUse(const fs::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return;
    if (flock(file, LOCK_SH | LOCK_NB) == 0) unlink(path.c_str());
    close(file);
}

bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0; }

void syncFolder(const fs::path& folder) {
    const int handle = openFolder(folder);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

std::string renameOver(const fs::path& from, const fs::path& to, const fs::path& /*aside*/) {
    return std::rename(from.c_str(), to.c_str()) == 0 ? "" : std::generic_category().message(errno);
}

FolderLock::FolderLock(const fs::path& folder, const OnWait& onWait) : handle_(openFolder(folder)) {
    if (handle_ < 0) return;
    isHeld_ = flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0;
    if (isHeld_ || errno != EWOULDBLOCK) return;
    if (onWait) onWait(folder);
    isHeld_ = flock(static_cast<int>(handle_), LOCK_EX) == 0;
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace baker
