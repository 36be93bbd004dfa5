#include "build/watch.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "base/files.hpp"
#include "base/limits.hpp"

namespace baker {

FileWatch::FileWatch(std::vector<std::filesystem::path> paths) : paths_(std::move(paths)) {
    for (const std::filesystem::path& path : paths_) {
        if (std::filesystem::is_other(path))
            throw CallError(fmt::format("cannot watch {}: it is a device or a pipe", path.string()));
    }
    for (const std::filesystem::path& path : paths_) seen_[path] = hashNow(path);
}

void FileWatch::followModels(const std::vector<Build>& builds) {
    std::erase_if(seen_, [&](const auto& file) { return std::ranges::count(paths_, file.first) == 0; });
    readings_.clear();
    for (const Build& build : builds) {
        for (const auto& [path, hash] : build.otherInputs)
            seen_.emplace(build.source.parent_path() / pathOf(path), hash);
    }
}

void FileWatch::waitForChange() {
    constexpr std::chrono::milliseconds interval(120);
    constexpr int mostRestlessLooks = 8;
    Hashes last = seen_;
    for (int restlessLooks = 0; restlessLooks < mostRestlessLooks;) {
        std::this_thread::sleep_for(interval);
        Hashes now = look();
        if (now != seen_ && now == last) break;
        restlessLooks = now == seen_ ? 0 : restlessLooks + 1;
        last = std::move(now);
    }
    seen_ = std::move(last);
}

FileWatch::Hashes FileWatch::look() {
    Hashes hashes;
    for (const auto& [path, hash] : seen_) hashes[path] = hashNow(path);
    return hashes;
}

std::string FileWatch::hashNow(const std::filesystem::path& path) try {
    // A larger file is too costly to read at each look, so its size and time stand for it.
    constexpr std::uintmax_t mostBytesReread = 1U << 20U;
    const std::uintmax_t size = std::filesystem::file_size(path);
    const std::filesystem::file_time_type modified = std::filesystem::last_write_time(path);
    Reading& last = readings_[path];
    if (size <= mostBytesReread || size != last.size || modified != last.modified) {
        const std::optional<std::string> bytes = readFile(path, limit::fileBytes);
        last = {size, modified, bytes ? hashOfFile(path, *bytes) : ""};
    }
    return last.hash;
} catch (const std::runtime_error&) {
    return "";
}

}  // namespace baker
