#include "in_place.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "terminal.hpp"

namespace baker::cli {

void checkIsPlainFile(const std::filesystem::path& map) {
    if (std::error_code unreadable; std::filesystem::is_other(map, unreadable))
        throw CallError(
            fmt::format("cannot change {}: it is a pipe or a device; name the map's own file", map.string()));
}

std::string readMapText(const std::filesystem::path& map) {
    std::optional<std::string> text = readFile(map, limit::fileBytes);
    if (!text)
        throw InputError(
            fmt::format("{} is larger than the limit of {} MiB", map.string(), limit::fileBytes >> 20U));
    return std::move(*text);
}

void changeInPlace(const std::filesystem::path& map, std::string_view before, std::string_view after) {
    namespace fs = std::filesystem;
    if (before == after) return;
    const auto refusal = [&](std::string_view reason) {
        return CallError(fmt::format("cannot change {}: {}", map.string(), reason));
    };
    if (after.size() > limit::fileBytes)
        throw refusal(fmt::format("it would be larger than the limit of {} MiB", limit::fileBytes >> 20U));
    const fs::path place = fs::weakly_canonical(fs::absolute(map));
    // A rename would replace it all the same, but version control marks files so until they are checked out.
    if ((fs::status(place).permissions() & fs::perms::owner_write) == fs::perms::none)
        throw refusal("the file is read-only");
    const FolderLock lock(place.parent_path(), printWaiting);
    PendingFile pending(place, after);
    if (!holdsBytes(place, before)) throw refusal("another program has just changed it; run this again");
    pending.commit();
}

}  // namespace baker::cli
